package tree

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxTitleLines is how many lines of prose may stand above a tree.
const maxTitleLines = 3

var (
	// ignoredLine matches what holds neither a title nor a tree: blank rows,
	// comments, code fences, imports and Excel's "sep=;".
	ignoredLine = regexp.MustCompile("^(?:[,;\"\\s]*$|#|//|;+(?:[^-\\d;]|$)|```|import \\w|from \\w+ import |sep=.$)")
	// declaration matches a variable up to its value, as in `int[][] tree = {`.
	declaration = regexp.MustCompile(`^(?:[\w<>]+(?:\[\d*\])* +)+\w+(?:\[\d*\])* *= *[\[({]|^\w+ *: *[Ll]ist[\w\[\]]* *= *\[`)
	// caption matches a title on the tree's own line, as in `Exercise 3: [[`.
	caption = regexp.MustCompile(`^(\pL[\pL\pN.-]*(?: +[\pL\pN.-]+)+): *(?:[\[({]\s*[-\d\[({]|(?i:max|min|chance)\()`)
	// definitionKey matches the `a:` or `a =` that begins a line.
	definitionKey = regexp.MustCompile(`^(?:"[^"]*"|'[^']*'|[^\s\[\](){}<>,;:=]+?)\s*(:=|:|=|->|→)`)
)

// cutTitle gives the title, if any, and the offset at which the tree begins.
// The title is told by its looks, never by the failure to read it as a tree:
// that would silently drop a mistyped first line.
func cutTitle(src string) (title string, start int) {
	var lines []string
	for start = skipIgnored(src, 0); ; {
		rest := trimBlanks(src[start:])
		length := lineLength(rest)
		at, line := len(src)-len(rest), shorten(rest[:length], 400)
		if m := declaration.FindString(line); m != "" {
			return strings.Join(lines, " "), at + len(m) - 1
		}
		if m := caption.FindStringSubmatch(line); m != nil {
			return strings.Join(append(lines, m[1]), " "), at + len(m[1]) + len(":")
		}
		next := skipIgnored(src, at+length)
		if len(lines) == maxTitleLines || next == len(src) || line != rest[:length] || !isProse(line, src[next:]) {
			return strings.Join(lines, " "), start
		}
		lines, start = append(lines, tidyTitle(line)), next
	}
}

// skipIgnored gives the offset of the first line from at on that holds anything.
func skipIgnored(src string, at int) int {
	for line := range strings.Lines(src[at:]) {
		if text := strings.TrimSpace(trimBlanks(line)); text != "" && text[0] != '#' && !ignoredLine.MatchString(shorten(text, 400)) {
			break
		}
		at += len(line)
	}
	return at
}

// isProse reports whether line is a title for the text below it.
func isProse(line, below string) bool {
	plain := strings.Map(plainRune, line)
	if key := definitionKey.FindString(plain); key != "" {
		name := strings.Trim(key, `"' :=->`)
		words := strings.FieldsFunc(plain[len(key):], func(r rune) bool { return r == ' ' || r == '\t' || r == ',' })
		// "Homework: pruning" is a title, and "top: left right" is not.
		return strings.HasSuffix(key, ":") && !isField(name) && len(words) > 0 &&
			!strings.ContainsAny(plain, "[{#&") && isProse(plain[len(key):]+" ", "") && !definesAny(below, words)
	}
	lex := lexer{src: strings.TrimLeft(plain, ` "`)}
	first := lex.next()
	if first.kind == word {
		second := lex.next()
		return second.kind != open || second.spaced && turnNamed(first.text) == 0
	}
	// "2024 exam" and "3. Pruning" begin as leaves do.
	return (first.kind == number || first.kind == junk && !strings.HasPrefix(plain, "- ") && plain[0] != '%' && plain[0] != '&') &&
		!strings.ContainsAny(plain, "[{#") && slices.ContainsFunc(strings.Fields(plain), isLongWord)
}

func isLongWord(text string) bool {
	k, _ := classify(text)
	return k == word && len(text) > 2 && !strings.ContainsAny(text, ",;")
}

func definesAny(text string, names []string) bool {
	for line := range strings.Lines(text) {
		line = trimBlanks(line)
		length := wordLength(line)
		if next, _ := peek(trimBlanks(line[length:])); (next == ':' || next == '=') && slices.Contains(names, line[:length]) {
			return true
		}
	}
	return false
}

// tidyTitle removes the empty cells and the quotes that a spreadsheet adds.
func tidyTitle(line string) string {
	line = strings.TrimRightFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' || r == ':' })
	if len(line) > 2 && line[0] == '"' && strings.IndexByte(line[1:], '"') == len(line)-2 {
		return line[1 : len(line)-1]
	}
	return line
}
