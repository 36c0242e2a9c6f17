package minimax

import "example.com/treeviz/trace"

const defaultTableSize = 1 << 20

// An entry is what is known of one position's value, from MAX's view.
type entry struct {
	trace.Interval
	estimated bool // some of it came from the horizon
}

// A table is keyed by position and by the plies left to search. Reusing a
// deeper result would play better, but would no longer give minimax's value.
type table interface {
	get(ply, left int) (entry, bool)
	put(ply, left int, e entry)
}

type tableKey[S comparable] struct {
	state S
	left  int32
}

// A boundedTable forgets its oldest position when full. Unlike a hashed slot,
// that makes a search's counts the same on every run.
type boundedTable[S, M comparable] struct {
	walker  *gameWalker[S, M]
	entries map[tableKey[S]]entry
	keys    []tableKey[S]
	size    int
	oldest  int
}

func (w *gameWalker[S, M]) newTable(size int) table {
	return &boundedTable[S, M]{walker: w, entries: map[tableKey[S]]entry{}, size: size}
}

func (t *boundedTable[S, M]) get(ply, left int) (entry, bool) {
	e, found := t.entries[tableKey[S]{t.walker.plies[ply].state, int32(left)}]
	return e, found
}

func (t *boundedTable[S, M]) put(ply, left int, e entry) {
	key := tableKey[S]{t.walker.plies[ply].state, int32(left)}
	before := len(t.entries)
	t.entries[key] = e
	switch {
	case len(t.entries) == before:
	case len(t.keys) < t.size:
		t.keys = append(t.keys, key)
	default:
		delete(t.entries, t.keys[t.oldest])
		t.keys[t.oldest], t.oldest = key, (t.oldest+1)%t.size
	}
}

// memory is the table, and whether it settled the visit that was last entered.
type memory struct {
	table
	hit bool
}

func newMemory(game walker, size int) *memory { return &memory{table: game.newTable(size)} }

func (n *node) pliesLeft() int {
	if n.horizon == noHorizon {
		return noHorizon
	}
	return max(n.horizon-n.ply, 0)
}

// recall ends the visit if the table already answers it. The root is always
// searched, as it must yield a move.
func (n *node) recall() bool {
	n.estimatesAt, n.memory.hit = n.estimates, false
	e, found := n.memory.get(n.ply, n.pliesLeft())
	if !found || n.ply == 0 {
		return false
	}
	known := n.signed(e.Interval)
	var v float64
	var bound trace.Bound
	switch {
	case known.Lo == known.Hi:
		v = known.Lo
	case known.Lo > n.window.Hi || known.Lo == n.window.Hi && !n.Strict:
		v, bound = known.Lo, trace.AtLeast
	case known.Hi < n.window.Lo || known.Hi == n.window.Lo && !n.Strict:
		v, bound = known.Hi, trace.AtMost
	default:
		return false
	}
	if e.estimated {
		n.estimates++
	}
	n.score, n.memory.hit = v*n.sign(), true
	if n.Sink != nil {
		n.send(n.exitEvent(v, trace.Table, bound))
	}
	return true
}

// proven is what a returned value shows of the true one, from MAX's view.
func (n *node) proven(v float64) trace.Interval {
	if n.FailHard && n.window.Lo == n.window.Hi {
		return everything // strict ties can shut the window, and a value clamped to it shows nothing
	}
	known := trace.Interval{Lo: v, Hi: v}
	if v <= n.window.Lo {
		known.Lo = -inf
	} else if v >= n.window.Hi {
		known.Hi = inf
	}
	return n.signed(known)
}

func (n *node) signed(i trace.Interval) trace.Interval {
	if n.sign() < 0 {
		return trace.Interval{Lo: -i.Hi, Hi: -i.Lo}
	}
	return i
}

// remember narrows what the table holds for the node.
func (n *node) remember(known trace.Interval) {
	e, found := n.memory.get(n.ply, n.pliesLeft())
	if !found {
		e.Interval = n.facts.span()
	}
	e.Lo, e.Hi = max(e.Lo, known.Lo), min(e.Hi, known.Hi)
	e.estimated = e.estimated || n.estimates > n.estimatesAt
	n.memory.put(n.ply, n.pliesLeft(), e)
}
