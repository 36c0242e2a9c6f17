package compare

import (
	"slices"
	"strings"

	"example.com/treeviz/internal/picture/figure"
	"example.com/treeviz/internal/replay"
	"example.com/treeviz/internal/source"
	"example.com/treeviz/minimax"
)

// conventionsOf lists what holds for all the runs, and then, under their names,
// what holds for all whose algorithms take a window. The runs' titles say the rest.
func (l Look) conventionsOf(summaries []*replay.Summary) []string {
	var windowed []*replay.Summary
	var names []string
	for _, s := range summaries {
		if algorithm := s.Header.Algorithm; algorithm != "" && source.TakesWindow(minimax.Algorithm(algorithm)) {
			windowed = append(windowed, s)
			if name := l.words.T("algorithm." + algorithm); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	all := l.shared(summaries)
	rest := slices.DeleteFunc(l.shared(windowed), func(part string) bool { return slices.Contains(all, part) || slices.Contains(names, part) })
	if len(rest) > 0 {
		all = append(all, strings.Join(names, ", ")+": "+strings.Join(rest, ", "))
	}
	return all
}

func (l Look) shared(summaries []*replay.Summary) (parts []string) {
	for i, s := range summaries {
		own := (&figure.Figure{Options: l.Options, Summary: s, Words: l.words}).Conventions()
		if i == 0 {
			parts = own
		}
		parts = slices.DeleteFunc(parts, func(part string) bool { return !slices.Contains(own, part) })
	}
	return parts
}

func (c *Comparison) conventions() []string {
	var summaries []*replay.Summary
	for _, r := range c.runs {
		summaries = append(summaries, r.Summary)
	}
	return c.conventionsOf(summaries)
}

// expected is the summary that a run would have, as far as its conventions go.
// It serves where searches are only counted.
func (r *Run) expected() *replay.Summary {
	o, s := r.Source.Complete(r.Options), &replay.Summary{}
	h := &s.Header
	h.Algorithm, h.Order, h.Strict, h.FailHard = string(o.Algorithm), string(o.Order), o.Strict, o.FailHard
	h.Deepen, h.Beam, h.Quiesce, h.Table = o.Deepen || o.Budget > 0, o.Beam, o.Quiesce, o.Table
	if s.Depth, s.Window = o.Depth, o.Window; o.Window == nil && source.TakesWindow(o.Algorithm) {
		s.Window = &replay.Everything
	}
	return s
}
