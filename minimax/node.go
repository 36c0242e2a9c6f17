package minimax

import (
	"math"
	"strconv"
	"strings"

	"example.com/treeviz/trace"
)

// A node is the position being visited at one ply. Its methods are the words
// that the algorithms are written in, and they write the trace as they go.
type node struct {
	*search
	parent, next *node
	ply          int

	index int // among the parent's moves, in the game's order
	turn  trace.Player
	moves int

	window      trace.Interval // as entered
	sequence    []int          // the moves in the order to try them, unless the search is plain
	width       int            // how many of them the beam keeps
	tried       int
	atHorizon   bool
	line        []int // the best line found from here, last move first
	onFirstLine bool
	known       float64 // what the table said, if it settled the visit
	estimatesAt int64   // the search's count of estimates on entry
	scores      []scoredMove
}

// enter begins a visit, and reports whether the node's value is to be had
// without search: it is a leaf, lies at the horizon, or is in the table.
func (n *node) enter(alpha, beta float64) (settled bool) {
	s := n.search
	n.window, n.line, n.width, n.atHorizon = trace.Interval{Lo: alpha, Hi: beta}, n.line[:0], n.moves, false
	if s.nodes < s.fastUntil && n.ply < s.horizon && n.turn-trace.Max < 2 {
		s.nodes++
		return n.moves == 0
	}
	return n.enterInFull()
}

// enterInFull is kept apart so that a plain, untraced search does not pay for it.
func (n *node) enterInFull() (settled bool) {
	s := n.search
	if s.nodes >= s.nextCheck {
		s.checkLimits()
	}
	s.nodes++
	n.atHorizon = n.ply >= s.horizon && n.beyondHorizon()
	if s.Sink != nil {
		n.emitEnter()
	}
	if s.memory != nil && n.recall() || n.final() {
		return true
	}
	if n.turn != trace.Max && n.turn != trace.Min {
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

func (n *node) requireChance() {
	if n.turn != trace.Chance {
		n.failf("the game does not say who moves at %s", n)
	}
	if !n.chances {
		n.failf("%s is a chance node, which %s cannot search; use the algorithm expectimax", n, n.Algorithm)
	}
}

// evaluate ends a visit that enter found settled, and returns its value from MAX's view.
func (n *node) evaluate() float64 {
	s := n.search
	if s.memory != nil && s.memory.hit {
		return n.known
	}
	v := s.game.value(n.ply)
	if math.IsNaN(v) {
		n.failUnknown()
	}
	if s.fastUntil > 0 && !n.atHorizon {
		s.leaves++
		return v
	}
	return n.score(v)
}

// score ends the visit to a leaf, or to a node at the horizon.
func (n *node) score(v float64) float64 {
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
		n.emitExit(v*n.sign(), by, 0)
	}
	return v
}

func (n *node) failUnknown() {
	if n.moves == 0 {
		n.failf("the search needs leaf %s, whose value is unknown; give it a number", strings.TrimPrefix(n.String(), "node "))
	}
	n.failf("the search needs an estimate of %s, which has none; give that node a value, or do without the depth, deepening, beam or eval order that asks for it", n)
}

// try plays the i-th move in the order of search, and returns the child.
func (n *node) try(i int) *node {
	n.tried = i + 1
	if !n.plain {
		i = n.sequence[i]
	}
	return n.child(i)
}

func (n *node) child(index int) *node {
	c := n.next
	if c == nil {
		c = n.at(n.ply + 1)
	}
	c.index = index
	c.turn, c.moves = n.game.play(n.ply, index)
	return c
}

// undecided reports that no child has been chosen yet. The first child is
// chosen even if its value is infinitely bad.
func (n *node) undecided() bool { return len(n.line) == 0 }

// choose records c as the best child so far. It must be recorded now: later,
// a child whose value ties the parent's may hold only a bound.
func (n *node) choose(c *node, v, alpha, beta float64) {
	n.line, c.line = append(c.line, c.index), n.line // the child is done with its buffer, so nothing is copied
	if n.Sink != nil {
		n.emitUpdate(c, v, alpha, beta)
	}
}

// cutoff applies the tie rule, and reports whether the remaining moves can be skipped.
func (n *node) cutoff(alpha, beta float64) bool {
	if alpha < beta || alpha == beta && n.Strict {
		return false
	}
	if n.fastUntil == 0 {
		n.cut()
	}
	return true
}

func (n *node) cut() {
	if n.order.learns {
		n.learn(n.next.index)
	}
	if n.Sink != nil {
		n.emitCut(n.tried, n.width, 0)
	}
}

// exit ends the visit, and returns what the caller is to get.
func (n *node) exit(v float64) float64 {
	if n.fastUntil > 0 {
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
		n.emitExit(v, 0, 0)
	}
	return v
}

// sign turns a value from MAX's view into the algorithm's, and back.
func (n *node) sign() float64 {
	if n.turn == trace.Min && n.Algorithm == Negamax {
		return -1
	}
	return 1
}

// above and below give the other edge of a null window.
func (s *search) above(v float64) float64 { return max(v+s.facts.grain, math.Nextafter(v, inf)) }
func (s *search) below(v float64) float64 { return -s.above(-v) }

func (n *node) path() []string {
	if n.parent == nil {
		return n.origin()
	}
	return append(n.parent.path(), strconv.Itoa(n.index+1))
}

// String names the node in an error.
func (n *node) String() string {
	if path := n.path(); len(path) > 0 {
		return "node " + strings.Join(path, ".")
	}
	return "the root"
}
