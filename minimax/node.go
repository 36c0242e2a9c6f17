package minimax

import (
	"math"

	"example.com/treeviz/trace"
)

// A node is the position being visited at one ply. Its methods are the words
// that the algorithms are written in, and they write the trace as they go.
//
// The commonest are small enough to be inlined, and hand anything beyond a
// plain, untraced search to a method ending in InFull.
type node struct {
	*search
	parent, next *node
	ply          int
	child        func(move int) *node // plays a move, by its index in the game's order

	index int // among the parent's moves
	turn  trace.Player
	moves int
	score float64 // of a finished game; or what the table said, if it settled the visit

	width     int   // how many moves are to be tried: all, unless a beam drops some
	line      []int // the best line found from here, last move first
	quick     bool  // the visit needs only to be counted
	atHorizon bool
	arranged  bool // sequence is in force, as it is unless the search is plain

	window      trace.Interval // as entered
	sequence    []int          // the moves in the order to try them
	tried       int
	onFirstLine bool
	estimatesAt int64 // the search's count of estimates on entry
	scores      []scoredMove
}

// arrive makes the node a new position, and reports whether the game is over there.
func (n *node) arrive(index int, turn trace.Player, moves int) (over bool) {
	n.index, n.turn, n.moves, n.width, n.line = index, turn, moves, moves, n.line[:0]
	n.atHorizon = false
	n.quick = n.nodes < n.fastUntil && n.ply < n.horizon && chooses(turn)
	return moves == 0
}

// chooses reports that a player, and not chance, picks the move. It is one
// unsigned comparison because testing for Max or Min slows every node measurably.
func chooses(turn trace.Player) bool { return turn-trace.Max <= trace.Min-trace.Max }

// finish gives a finished game its score.
func (n *node) finish(score float64) { n.score, n.quick = score, n.quick && !math.IsNaN(score) }

// enter begins a visit, and reports whether the node's value is to be had
// without search: it is a leaf, lies at the horizon, or is in the table.
func (n *node) enter(alpha, beta float64) (settled bool) {
	if n.quick {
		n.nodes++
		return n.moves == 0
	}
	return n.enterInFull(alpha, beta)
}

func (n *node) enterInFull(alpha, beta float64) (settled bool) {
	s := n.search
	if s.nodes < s.terseUntil && n.ply < s.horizon && chooses(n.turn) {
		s.nodes++
		e := &s.events.enter
		n.place(e)
		e.Window = trace.Interval{Lo: alpha, Hi: beta}
		s.send(e)
		return n.moves == 0
	}
	if s.nodes >= s.nextCheck {
		s.checkLimits()
	}
	s.nodes++
	n.window = trace.Interval{Lo: alpha, Hi: beta}
	n.atHorizon = n.ply >= s.horizon && n.beyondHorizon()
	if s.Sink != nil {
		e := &s.events.enter
		n.place(e)
		e.Window = n.window
		if !s.Terse || s.chances {
			n.describe(e)
		}
		s.send(e)
	}
	if s.memory != nil && n.recall() || n.final() {
		return true
	}
	if !chooses(n.turn) {
		n.requireChance()
	}
	if !s.plain {
		n.arrange()
	}
	return false
}

func (n *node) beyondHorizon() bool {
	return n.moves > 0 && n.ply >= n.horizon && (!n.Quiesce || n.game.quiet(n.ply))
}

// evaluate ends a visit that enter found settled, and returns its value from MAX's view.
func (n *node) evaluate() float64 {
	if n.quick {
		n.leaves++
		return n.score
	}
	return n.evaluateInFull()
}

func (n *node) evaluateInFull() float64 {
	if s := n.search; s.terseUntil > 0 && !n.atHorizon && !math.IsNaN(n.score) {
		s.leaves++
		s.send(s.exitEvent(n.score, 0, 0))
		return n.score
	}
	if n.memory != nil && n.memory.hit {
		return n.score
	}
	v := n.score
	if n.atHorizon {
		v = n.game.value(n.ply)
	}
	if math.IsNaN(v) {
		n.failUnknown()
	}
	return n.settle(v)
}

// settle ends the visit to a leaf, or to a node at the horizon.
func (n *node) settle(v float64) float64 {
	n.leaves++
	by := trace.Cause(0)
	if n.atHorizon {
		n.estimates++
		by = trace.Estimate
	}
	if n.memory != nil {
		n.remember(trace.Interval{Lo: v, Hi: v})
	}
	if n.Sink != nil {
		n.send(n.exitEvent(v*n.sign(), by, 0))
	}
	return v
}

// try plays the i-th move in the order of search, and returns the child.
func (n *node) try(i int) *node {
	n.tried = i + 1
	if n.arranged {
		i = n.sequence[i]
	}
	return n.child(i)
}

// undecided reports that no child has been chosen yet. The first child is
// chosen even if its value is infinitely bad.
func (n *node) undecided() bool { return len(n.line) == 0 }

// choose records c as the best child so far. It must be recorded now: later,
// a child whose value ties the parent's may hold only a bound.
func (n *node) choose(c *node, v, alpha, beta float64) {
	n.line, c.line = append(c.line, c.index), n.line // the child is done with its buffer, so nothing is copied
	if !n.quick {
		n.emitUpdate(c, v, alpha, beta)
	}
}

// cutoff applies the tie rule, and reports whether the remaining moves can be skipped.
func (n *node) cutoff(alpha, beta float64) bool {
	return alpha >= beta && (n.quick || n.cutoffInFull(alpha == beta))
}

func (n *node) cutoffInFull(tie bool) bool {
	if tie && n.Strict {
		return false
	}
	if n.order.learns {
		n.learn(n.next.index)
	}
	if n.Sink != nil && n.tried < n.width {
		n.emitCut(n.tried, n.width, 0)
	}
	return true
}

// exit ends the visit, and returns what the caller is to get.
func (n *node) exit(v float64) float64 {
	if n.quick {
		return v
	}
	return n.exitInFull(v)
}

func (n *node) exitInFull(v float64) float64 {
	if n.FailHard {
		v = min(max(v, n.window.Lo), n.window.Hi)
	}
	if n.memory != nil {
		n.remember(n.proven(v))
	}
	if n.Sink != nil {
		if n.width < n.moves {
			n.emitCut(n.width, n.moves, trace.Beam)
		}
		n.send(n.exitEvent(v, 0, 0))
	}
	return v
}

// sign turns a value from MAX's view into the algorithm's, and back.
func (n *node) sign() float64 {
	if n.signs && n.turn == trace.Min {
		return -1
	}
	return 1
}

// above and below give the other edge of a null window.
func (s *search) above(v float64) float64 { return max(v+s.facts.grain, math.Nextafter(v, inf)) }
func (s *search) below(v float64) float64 { return -s.above(-v) }
