package minimax

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"example.com/treeviz/trace"
)

// maxPly stops a game that never ends before it overflows the stack.
const maxPly = 1000

var (
	inf        = math.Inf(1)
	everything = trace.Interval{Lo: -inf, Hi: inf}
)

// A Result is what a search found. For more counts, search with a [trace.Counts].
type Result struct {
	// Value is the root's value from MAX's view. On or beyond an edge of the
	// starting window, it may be only a bound.
	Value float64
	// Line is the best line, as child numbers from 1 in the game's own order.
	// Of equal moves it takes the first searched.
	Line   []int
	Nodes  int64 // visits, the root included
	Leaves int64 // evaluations of a leaf or a node at the horizon
}

// Search finds the value of start. It stops with an error if ctx is cancelled,
// if the sink fails, or if it needs a value that the game does not know.
func Search[S, M comparable](ctx context.Context, game Game[S, M], start S, opts Options) (result Result, err error) {
	s, err := newSearch(ctx, newWalker(game, start), opts)
	if err != nil {
		return Result{}, err
	}
	defer func() {
		switch stopped := recover().(type) {
		case nil:
		case failure:
			result, err = Result{}, stopped.error
		default:
			panic(stopped)
		}
	}()
	return s.run(), nil
}

// A failure unwinds the recursion by panicking, so that the algorithms need no
// error handling and read like the book. It never leaves this package.
type failure struct{ error }

// A search is the state that all of its nodes share.
type search struct {
	Options
	traits
	ctx   context.Context
	game  walker
	facts facts
	top   *node // the root; below it is one node a ply, reused

	order     ordering
	rootOrder []int
	plain     bool // no policy is in force, so nodes can take the fast path
	memory    *memory
	oracle    *search // finds true values, for the orders Best and Worst
	outer     *node   // where this search began, if it is an oracle
	heuristics

	horizon   int     // in plies from the root
	guess     float64 // the last pass's value
	firstLine []int   // the last pass's best line
	deadline  time.Time
	limited   bool // the time and the budget now apply

	nodes, leaves int64
	estimates     int64 // values that came from the horizon; none means solved
	nextCheck     int64 // the node count at which limits are next looked at
	fastUntil     int64 // the same if a visit need only be counted, and otherwise 0
	terseUntil    int64 // the same if it need only be counted and tersely traced
	events        events
}

func newSearch(ctx context.Context, game walker, opts Options) (*search, error) {
	opts.Algorithm, opts.Order = cmp.Or(opts.Algorithm, AlphaBeta), cmp.Or(opts.Order, Given)
	opts.Deepen = opts.Deepen || opts.Time > 0 || opts.Budget > 0
	t, err := traitsOf(opts.Algorithm)
	if err != nil {
		return nil, err
	}
	facts := game.facts()
	if opts.Quiesce && !facts.captures {
		return nil, errors.New("quiescence needs a game with captures, such as checkers; drop it")
	}
	if err := opts.check(t); err != nil {
		return nil, err
	}
	s := &search{Options: opts, traits: t, ctx: ctx, game: game, facts: facts, horizon: cmp.Or(opts.Depth, noHorizon)}
	if s.order, s.rootOrder, err = parseOrder(opts.Order); err != nil {
		return nil, err
	}
	if opts.Table || t.drives {
		s.memory = newMemory(game, cmp.Or(opts.TableSize, defaultTableSize))
	}
	s.events = newEvents(t.prunes || t.drives)
	s.plain = opts.Order == Given && opts.Beam == 0 && !opts.Deepen
	return s, nil
}

const noHorizon = math.MaxInt32

func (s *search) run() Result {
	s.emitStart()
	search := s.pass
	if s.Deepen {
		search = s.deepen
	}
	value, line := search()
	if s.memory != nil {
		line = s.completeLine(line, value)
	}
	s.emitEnd(value, line)
	return Result{Value: value, Line: childNumbers(line), Nodes: s.nodes, Leaves: s.leaves}
}

// pass runs the algorithm once, to the current horizon.
func (s *search) pass() (value float64, line []int) {
	window := *cmp.Or(s.Window, &everything)
	root := s.restart()
	value = s.traits.run(root, window.Lo, window.Hi) + 0 // adding 0 turns −0 into 0
	line = slices.Clone(root.line)
	slices.Reverse(line)
	return value, line
}

// restart sets the root up for a visit.
func (s *search) restart() *node {
	if s.top == nil {
		s.top = s.newNode(nil)
	}
	s.game.restart(s.top)
	s.top.onFirstLine = true
	return s.top
}

// newNode makes the node that serves the ply below its parent's. The next is
// made only when this one first plays a move.
func (s *search) newNode(parent *node) *node {
	n := &node{search: s, parent: parent, arranged: !s.plain}
	if parent != nil {
		n.ply = parent.ply + 1
	}
	if n.ply > maxPly {
		s.failf("the game goes on for more than %d plies; give a depth", maxPly)
	}
	n.child = func(move int) *node {
		n.next = s.newNode(n)
		n.child = s.game.stepper(n)
		return n.child(move)
	}
	return n
}

func (s *search) failf(format string, args ...any) { panic(failure{fmt.Errorf(format, args...)}) }

// checkLimits runs every so many nodes, as looking at a clock costs more than a visit.
func (s *search) checkLimits() {
	if s.ctx.Err() != nil {
		panic(failure{context.Cause(s.ctx)})
	}
	s.nextCheck = s.nodes + 2048
	switch {
	case !s.plain || s.memory != nil || s.FailHard || s.Strict:
	case s.Sink == nil:
		s.fastUntil = s.nextCheck
	case s.Terse && !s.chances && !s.signs:
		s.terseUntil = s.nextCheck
	}
	if !s.limited {
		return
	}
	if s.Budget > 0 {
		s.nextCheck = min(s.nextCheck, s.Budget)
	}
	if s.Budget > 0 && s.nodes >= s.Budget || s.Time > 0 && time.Now().After(s.deadline) {
		panic(outOfTime{})
	}
}

func childNumbers(indexes []int) []int {
	numbers := make([]int, len(indexes))
	for i, index := range indexes {
		numbers[i] = index + 1
	}
	return numbers
}
