package minimax

import (
	"cmp"
	"math"
	"strings"

	"example.com/treeviz/trace"
)

// events has one reused event for each frequent kind, so that sending one sets
// only the fields that change. Clearing a whole event costs more than a visit.
type events struct{ enter, exit, update, cut, skip, rare trace.Event }

func newEvents(windowed bool) events {
	return events{
		enter: trace.Event{Kind: trace.Enter, HasWindow: windowed}, exit: trace.Event{Kind: trace.Exit, HasValue: true},
		update: trace.Event{Kind: trace.Update, HasWindow: windowed, HasValue: true}, cut: trace.Event{Kind: trace.Cut},
	}
}

func (s *search) emit(e trace.Event) {
	if s.Sink != nil {
		s.events.rare = e
		s.send(&s.events.rare)
	}
}

func (s *search) send(e *trace.Event) {
	if err := s.Sink.Emit(e); err != nil {
		panic(failure{err})
	}
}

func (s *search) emitStart() {
	header := &trace.Header{
		Range: s.facts.scores, Wins: s.facts.wins, Mover: s.signs,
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
	n := s.restart()
	for i, index := range line {
		n = n.child(index)
		move, position := s.game.describe(n.ply, index)
		names[i] = cmp.Or(move, position.Label, strings.Join(n.path(), "."))
	}
	s.emit(trace.Event{Kind: trace.End, Value: value, HasValue: true, Depth: s.horizon % noHorizon, Line: childNumbers(line), Names: names})
}

// place fills in where the node stands, for an Enter or a Skip.
func (n *node) place(e *trace.Event) {
	e.Turn, e.Children, e.Child = n.turn, n.moves, min(n.ply, 1)+n.index
	if n.atHorizon {
		e.Children = 0
	}
}

// describe adds how likely the move here was, and unless the trace is terse, what a figure shows.
func (n *node) describe(e *trace.Event) {
	if e.Prob = 0; n.ply > 0 && n.parent.turn == trace.Chance {
		e.Prob = n.game.prob(n.ply-1, n.index)
	}
	if !n.Terse {
		e.Move, e.Position = n.game.describe(n.ply, n.index)
	}
}

func (n *node) emitUpdate(best *node, v, alpha, beta float64) {
	if s := n.search; s.Sink != nil {
		e := &s.events.update
		e.Child, e.Value, e.Window = best.index+1, v, trace.Interval{Lo: alpha, Hi: beta}
		s.send(e)
	}
}

func (s *search) exitEvent(v float64, by trace.Cause, bound trace.Bound) *trace.Event {
	e := &s.events.exit
	e.Value, e.By, e.Bound = v+0, by, bound
	return e
}

// emitCut reports that the moves from..to of the node's sequence are skipped.
func (n *node) emitCut(from, to int, by trace.Cause) {
	n.events.cut.By = by
	n.send(&n.events.cut)
	for i := from; i < to && !n.Terse; i++ {
		n.try(i).emitSkip(0)
	}
}

// emitSkip describes a skipped subtree. It counts nothing and learns nothing.
func (n *node) emitSkip(under int) {
	if under == 1 && n.ctx.Err() != nil {
		panic(failure{n.ctx.Err()})
	}
	n.atHorizon = n.beyondHorizon()
	e := &n.events.skip
	*e = trace.Event{Kind: trace.Skip, Under: under}
	n.place(e)
	n.describe(e)
	if n.atHorizon {
		e.By = trace.Estimate
	}
	if n.final() {
		if v := n.game.value(n.ply); !math.IsNaN(v) {
			e.Value, e.HasValue = v*n.sign()+0, true
		}
	}
	n.send(e)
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
