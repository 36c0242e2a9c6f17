package minimax

import (
	"cmp"
	"slices"

	"example.com/treeviz/trace"
)

// A walker is a game with its types erased, so that the algorithms are not
// generic. It holds one position a ply, and knows moves by their index.
type walker interface {
	// restart makes root the start.
	restart(root *node)
	// stepper returns the function that plays one of n's moves, and yields n.next as the result.
	stepper(n *node) func(move int) *node
	value(ply int) float64
	quiet(ply int) bool
	prob(ply, move int) float64
	// moveID is equal for equal moves, wherever they are played.
	moveID(ply, move int) int
	// describe names the position at ply, and the parent's move that led to it.
	describe(ply, move int) (string, trace.Position)
	facts() facts
	newTable(size int) table
	// fork returns a walker with its own plies, for a search on the side.
	fork() walker
	// startAt makes the position at another walker's ply this one's start.
	startAt(other walker, ply int)
}

// facts are what a game says of itself through its optional methods.
type facts struct {
	scores, wins *trace.Interval
	grain        float64
	captures     bool
}

// span holds every value of the game.
func (f *facts) span() trace.Interval { return *cmp.Or(f.scores, &everything) }

type gameWalker[S, M comparable] struct {
	game    Game[S, M]
	plies   []*ply[S, M]
	moveIDs map[M]int
}

type ply[S, M any] struct {
	state S
	moves []M // reused, so that a node allocates nothing
}

func newWalker[S, M comparable](game Game[S, M], start S) *gameWalker[S, M] {
	return &gameWalker[S, M]{game: game, plies: []*ply[S, M]{{state: start}}, moveIDs: map[M]int{}}
}

func (w *gameWalker[S, M]) restart(root *node) {
	start := w.plies[0]
	start.moves = w.game.Moves(start.state, start.moves[:0])
	if root.arrive(0, w.game.Turn(start.state), len(start.moves)) {
		root.finish(w.game.Value(start.state))
	}
}

// stepper is the search's innermost loop. As a closure it costs one indirect
// call, where a generic method behind an interface costs two and a look-up.
// If stepper were inlined, the calls within the closure would not be.
//
//go:noinline
func (w *gameWalker[S, M]) stepper(n *node) func(move int) *node {
	w.plies = append(w.plies[:n.ply+1], &ply[S, M]{})
	game, from, to, c := w.game, w.plies[n.ply], w.plies[n.ply+1], n.next
	step := func(move int) *node {
		state := game.Play(from.state, from.moves[move])
		turn := game.Turn(state)
		to.state, to.moves = state, game.Moves(state, to.moves[:0])
		if c.arrive(move, turn, len(to.moves)) {
			c.finish(game.Value(state))
		}
		return c
	}
	end, knowsEnd := game.(ender[S])
	if !knowsEnd || c.Quiesce {
		return step
	}
	// Most nodes lie at the horizon, where it matters only whether there is a move.
	return func(move int) *node {
		if c.ply < c.horizon {
			return step(move)
		}
		to.state = game.Play(from.state, from.moves[move])
		if end.Over(to.state) {
			return step(move)
		}
		c.arrive(move, game.Turn(to.state), 1)
		return c
	}
}

func (w *gameWalker[S, M]) value(ply int) float64 { return w.game.Value(w.plies[ply].state) }

func (w *gameWalker[S, M]) quiet(ply int) bool {
	return w.game.(quieter[S]).Quiet(w.plies[ply].state)
}

func (w *gameWalker[S, M]) prob(ply, move int) float64 {
	at := w.plies[ply]
	if game, ok := w.game.(chancy[S, M]); ok {
		return game.Prob(at.state, at.moves[move])
	}
	return 1 / float64(len(at.moves))
}

func (w *gameWalker[S, M]) moveID(ply, move int) int {
	m := w.plies[ply].moves[move]
	id, known := w.moveIDs[m]
	if !known {
		id = len(w.moveIDs)
		w.moveIDs[m] = id
	}
	return id
}

func (w *gameWalker[S, M]) describe(ply, move int) (name string, position trace.Position) {
	if game, ok := w.game.(describer[S]); ok {
		position = game.Describe(w.plies[ply].state)
	}
	if ply == 0 {
		return "", position
	}
	parent := w.plies[ply-1]
	if game, ok := w.game.(moveNamer[S, M]); ok {
		name = game.MoveName(parent.state, parent.moves[move])
	}
	if game, ok := w.game.(marker[S, M]); ok && position.Board != nil {
		marked := *position.Board
		marked.Marked = slices.Clone(game.Marks(parent.state, parent.moves[move]))
		position.Board = &marked
	}
	return name, position
}

func (w *gameWalker[S, M]) facts() facts {
	f := facts{grain: 1}
	if game, ok := w.game.(ranged); ok {
		f.scores = new(game.Range())
	}
	if game, ok := w.game.(winnable); ok {
		f.wins = new(game.Wins())
	}
	if game, ok := w.game.(grained); ok && game.Grain() > 0 {
		f.grain = game.Grain()
	}
	_, f.captures = w.game.(quieter[S])
	return f
}

func (w *gameWalker[S, M]) fork() walker { return newWalker(w.game, w.plies[0].state) }

func (w *gameWalker[S, M]) startAt(other walker, ply int) {
	w.plies[0].state = other.(*gameWalker[S, M]).plies[ply].state
}
