package figure

import (
	"strings"
	"unicode"
)

// Clean makes a user's text one harmless line. Control characters could steer
// a terminal, reorder the text around them, or make XML unreadable.
func Clean(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t' || r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case r < unicode.MaxASCII && r >= ' ':
			return r
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == 0xfffe || r == 0xffff:
			return '□'
		}
		return r
	}, text)
}

// Texts yields all the text in the figure that came from its user or its trace.
func (f *Figure) Texts(yield func(string) bool) {
	if !yield(f.Title + f.Remark + Clean(f.Summary.Header.Algorithm+f.Summary.Header.Order+strings.Join(f.Summary.Names, ""))) {
		return
	}
	for n := range f.Nodes {
		text := n.Move + n.Position.Label + n.Position.Text
		if n.Position.Board != nil {
			text += Clean(strings.Join(n.Position.Board.Rows, ""))
		}
		if text != "" && !yield(text) {
			return
		}
	}
}
