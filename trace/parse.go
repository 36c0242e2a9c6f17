package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	maxChildren  = 1_000_000
	maxBoardSide = 32
)

// eventLine is any line after the first. Keys that other programs are likely
// to use in their own way are loosely typed, so that they do not spoil a trace.
type eventLine struct {
	Event, Turn               string
	Child, Children, Under    whole
	Value, Alpha, Beta, Prob  number
	Move, Label, Position, ID anyText
	By, Bound                 anyText
	Board, Depth, Line, Names json.RawMessage
}

// parse reads one line into e, with line as its scratch space.
func (line *eventLine) parse(text []byte, e *Event) error {
	*e = Event{}
	if !line.scan(text) {
		*line = eventLine{}
		if err := decode(text, line); err != nil {
			return err
		}
	}
	if line.Event == "" && bytes.Contains(text, []byte(formatName)) {
		return errors.New("a second header begins here; keep each search in its own file")
	}
	if line.Event == "" {
		return errors.New(`this line has no "event"; give one such as "enter" or "exit", and print anything else to standard error`)
	}
	kind, known := valueOf[Kind](kindNames, strings.ToLower(line.Event))
	if !known {
		return fmt.Errorf(`"event" is %q; use one of %s`, line.Event, strings.Join(kindNames[Enter:], ", "))
	}
	turn, known := valueOf[Player](playerNames, strings.ToLower(line.Turn))
	if !known {
		return fmt.Errorf(`"turn" is %q; use "max", "min" or "chance"`, line.Turn)
	}
	*e = Event{
		Kind: kind, Turn: turn, Child: int(line.Child), Children: int(line.Children), Under: int(line.Under),
		Value: line.Value.value, HasValue: line.Value.given, Prob: line.Prob.value, Move: string(line.Move),
		Position: Position{Label: string(line.Label), Text: string(line.Position), ID: string(line.ID)},
	}
	e.By, _ = valueOf[Cause](causeNames, string(line.By))
	if e.By == Table {
		e.Bound, _ = valueOf[Bound](boundNames, string(line.Bound))
	}
	if line.Alpha.given || line.Beta.given {
		e.HasWindow, e.Window = true, Interval{line.Alpha.or(math.Inf(-1)), line.Beta.or(math.Inf(1))}
	}
	if err := line.decodeParts(e); err != nil {
		return err
	}
	return checkFields(e)
}

// decodeParts reads the keys that mean something to one kind of event only.
func (line *eventLine) decodeParts(e *Event) error {
	var errs []error
	part := func(raw json.RawMessage, into any) {
		if len(raw) > 0 {
			errs = append(errs, decode(raw, into))
		}
	}
	switch e.Kind {
	case Enter, Skip:
		if bytes.HasPrefix(line.Board, []byte("{")) && bytes.Contains(line.Board, []byte(`"rows"`)) {
			part(line.Board, &e.Position.Board)
		}
	case Pass, End:
		part(line.Depth, &e.Depth)
		part(line.Line, &e.Line)
		part(line.Names, &e.Names)
	}
	return errors.Join(errs...)
}

func checkFields(e *Event) error {
	switch {
	case e.Children < 0:
		return fmt.Errorf(`"children" is %d; it must be 0 or more`, e.Children)
	case e.Children > maxChildren:
		return unsupported{fmt.Errorf(`"children" is %d, past the limit of 1,000,000`, e.Children)}
	case !e.HasValue && (e.Kind == Exit || e.Kind == Update || e.Kind == End):
		return fmt.Errorf(`this %s has no "value"; give a number, "inf" or "-inf"`, kindNames[e.Kind])
	case e.Prob < 0 || e.Prob > 1:
		return fmt.Errorf(`"prob" is %v; it must be from 0 to 1`, e.Prob)
	case e.Position.Board != nil:
		return checkBoard(e.Position.Board)
	}
	return nil
}

func checkBoard(b *Board) error {
	valid := len(b.Rows) > 0 && len(b.Rows) <= maxBoardSide
	for _, row := range b.Rows {
		width := utf8.RuneCountInString(row)
		valid = valid && width > 0 && width <= maxBoardSide && width == utf8.RuneCountInString(b.Rows[0])
	}
	if !valid {
		return fmt.Errorf(`a board's "rows" must be equally long, and from 1 to %d each way`, maxBoardSide)
	}
	return nil
}

func valueOf[T ~uint8](names []string, name string) (T, bool) {
	i := slices.Index(names, name)
	return T(max(i, 0)), i >= 0
}

var errBrokenOff = errors.New("the JSON object is never closed; write one whole event a line")

// Python writes infinities and NaN bare, which JSON forbids. Strings are
// matched too, so that a word inside one is passed over.
var stringOrBareWord = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|-?Infinity|NaN`)

func quoteBareWords(text []byte) []byte {
	if !bytes.Contains(text, []byte("Infinity")) && !bytes.Contains(text, []byte("NaN")) {
		return text
	}
	return stringOrBareWord.ReplaceAllFunc(text, func(word []byte) []byte {
		if word[0] == '"' {
			return word
		}
		return strconv.AppendQuote(nil, string(word))
	})
}

func decode(text []byte, into any) error {
	err := json.Unmarshal(quoteBareWords(text), into)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		unclosed := !bytes.HasSuffix(text, []byte("}")) || strings.Contains(err.Error(), "unexpected end")
		if text[0] == '{' && unclosed && !strings.Contains(err.Error(), "top-level") {
			return errBrokenOff
		}
		return fmt.Errorf("not JSON near column %d (%w); write one JSON object a line, and print anything else to standard error", syntax.Offset, err)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if mismatch.Field == "" {
			return fmt.Errorf("found a JSON %s where it does not belong; write one JSON object a line", mismatch.Value)
		}
		want := strings.NewReplacer("int64", "a whole number", "int", "a whole number", "string", "text", "bool", "true or false")
		key := strings.ToLower(strings.TrimPrefix(mismatch.Field, "Header."))
		return fmt.Errorf("%q holds %s; it must be %s", key, mismatch.Value, want.Replace(mismatch.Type.Kind().String()))
	}
	return err
}

// A number may be absent, null, or an infinity in quotes.
type number struct {
	value float64
	given bool
}

func (n number) or(otherwise float64) float64 {
	if n.given {
		return n.value
	}
	return otherwise
}

func (n *number) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	value, err := strconv.ParseFloat(string(bytes.Trim(data, `"`)), 64)
	if err != nil || math.IsNaN(value) {
		return fmt.Errorf(`%.40q is not a number; give a number, "inf" or "-inf"`, bytes.Trim(data, `"`))
	}
	*n = number{value + 0, true} // adding 0 turns −0 into 0
	return nil
}

// A whole number may be written 2.0, as languages with one number type do, or "2".
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	var n number
	if err := n.UnmarshalJSON(data); err != nil || n.value != math.Trunc(n.value) || math.Abs(n.value) > 1<<53 {
		return &json.UnmarshalTypeError{Value: fmt.Sprintf("%.40s", data), Type: reflect.TypeFor[int]()}
	}
	*w = whole(n.value)
	return nil
}

// anyText takes any JSON value as text, since a move is often a number or a pair.
type anyText string

func (t *anyText) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = anyText(data)
	return nil
}
