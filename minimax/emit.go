package minimax

import (
	"cmp"
	"math"
	"strings"

	"example.com/treeviz/trace"
)

func (s *search) emit(e trace.Event) {
	if s.Sink != nil {
		s.event = e
		s.send()
		s.event = trace.Event{}
	}
}

func (s *search) send() {
	if err := s.Sink.Emit(&s.event); err != nil {
		panic(failure{err})
	}
}

// begin readies the shared event. The frequent events set only its scalar
// fields, as clearing all of it each time would cost more than the search.
func (s *search) begin(kind trace.Kind) *trace.Event {
	e := &s.event
	e.Kind, e.Turn, e.By, e.Bound, e.HasWindow, e.HasValue = kind, 0, 0, 0, false, false
	e.Child, e.Children, e.Window, e.Value, e.Prob = 0, 0, trace.Interval{}, 0, 0
	return e
}

func (s *search) emitStart() {
	header := &trace.Header{
		Range: s.facts.scores, Wins: s.facts.wins, Mover: s.Algorithm == Negamax,
		Algorithm: string(s.Algorithm), Order: string(s.Order), Depth: s.Depth, Strict: s.Strict, FailHard: s.FailHard,
		Deepen: s.Deepen, Beam: s.Beam, Quiesce: s.Quiesce, Table: s.Table,
	}
	if s.Algorithm == FewestReplies {
		header.Depth = 2
	}
	s.emit(trace.Event{Kind: trace.Start, Header: header})
}

func (s *search) emitPass() { s.emit(trace.Event{Kind: trace.Pass, Depth: s.horizon % noHorizon}) }

func (s *search) emitEnd(value float64, line []int) {
	if s.Sink == nil {
		return
	}
	names := make([]string, len(line))
	n := s.root()
	for i, index := range line {
		n = n.child(index)
		move, position := s.game.describe(n.ply, index)
		names[i] = cmp.Or(move, position.Label, strings.Join(n.path(), "."))
	}
	s.emit(trace.Event{Kind: trace.End, Value: value, HasValue: true, Depth: s.horizon % noHorizon, Line: childNumbers(line), Names: names})
}

func (n *node) emitEnter() {
	e := n.place(trace.Enter)
	if n.prunes || n.drives {
		e.HasWindow, e.Window = true, n.window
	}
	if n.Terse {
		n.send()
	} else {
		n.sendDescribed()
	}
}

// place fills in where the node stands, for an Enter or a Skip.
func (n *node) place(kind trace.Kind) *trace.Event {
	e := n.begin(kind)
	e.Turn = n.turn
	if !n.atHorizon {
		e.Children = n.moves
	}
	if above := n.parent; above != nil {
		e.Child = n.index + 1
		if above.turn == trace.Chance {
			e.Prob = n.game.prob(above.ply, n.index)
		}
	}
	return e
}

func (n *node) sendDescribed() {
	e := &n.event
	e.Move, e.Position = n.game.describe(n.ply, n.index)
	n.send()
	e.Move, e.Position, e.Under = "", trace.Position{}, 0
}

func (n *node) emitUpdate(best *node, v, alpha, beta float64) {
	e := n.begin(trace.Update)
	e.Child, e.Value, e.HasValue = best.index+1, v, true
	if n.prunes || n.drives {
		e.HasWindow, e.Window = true, trace.Interval{Lo: alpha, Hi: beta}
	}
	n.send()
}

func (n *node) emitExit(v float64, by trace.Cause, bound trace.Bound) {
	e := n.begin(trace.Exit)
	e.Value, e.HasValue, e.By, e.Bound = v+0, true, by, bound
	n.send()
}

// emitCut reports that the moves from..to of the node's sequence are skipped.
func (n *node) emitCut(from, to int, by trace.Cause) {
	if from == to {
		return
	}
	n.begin(trace.Cut).By = by
	n.send()
	for i := from; i < to && !n.Terse; i++ {
		index := i
		if !n.plain {
			index = n.sequence[i]
		}
		n.child(index).emitSkip(0)
	}
}

// emitSkip describes a skipped subtree. It counts nothing and learns nothing.
func (n *node) emitSkip(under int) {
	if under == 1 && n.ctx.Err() != nil {
		panic(failure{n.ctx.Err()})
	}
	n.atHorizon = n.beyondHorizon()
	e := n.place(trace.Skip)
	e.Under = under
	if n.atHorizon {
		e.By = trace.Estimate
	}
	if n.final() {
		if v := n.game.value(n.ply); !math.IsNaN(v) {
			e.Value, e.HasValue = v*n.sign()+0, true
		}
	}
	n.sendDescribed()
	if n.final() || under+1 >= n.Skipped {
		return
	}
	n.resetSequence()
	if n.turn != trace.Chance && !n.order.learns && n.Order != Eval {
		n.order.sort(n)
	}
	for _, index := range n.sequence {
		n.child(index).emitSkip(under + 1)
	}
}
