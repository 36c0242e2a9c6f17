package minimax

import (
	"math"

	"example.com/treeviz/trace"
)

// fewestReplies is a rule of thumb, not a search for the true value. It takes
// a winning move if there is one. Otherwise it drops the moves that allow a
// winning reply, and picks the one that leaves the opponent the fewest replies.
func fewestReplies(root *node) float64 {
	root.horizon = 2
	if root.enter(-inf, inf) {
		return root.evaluate()
	}
	const wins, allowsWin = -1, math.MaxInt
	best, lowest, v := -1, 0, 0.0
	for i := range root.width {
		c := root.try(i)
		x, rank := outcome(c), c.moves
		if root.won(root.turn, x) {
			rank = wins
		} else if root.won(root.turn.Opponent(), x) {
			rank = allowsWin
		}
		if best < 0 || rank < lowest {
			best, lowest, v = c.index, rank, x
		}
	}
	root.choose(root.child(best), v, -inf, inf)
	return root.exit(v)
}

// outcome is minimax over finished games alone: any other position counts as even.
func outcome(n *node) float64 {
	if n.enter(-inf, inf) {
		if n.moves > 0 {
			return n.settle(n.even())
		}
		return n.evaluate()
	}
	var v float64
	for i := range n.width {
		c := n.try(i)
		if x := outcome(c); n.undecided() || n.turn == trace.Max && x > v || n.turn == trace.Min && x < v {
			v = x
			n.choose(c, v, -inf, inf)
		}
	}
	return n.exit(v)
}

// even is the value halfway between the players' wins.
func (s *search) even() float64 {
	if wins := s.facts.wins; wins != nil && !math.IsInf(wins.Hi-wins.Lo, 0) {
		return (wins.Lo + wins.Hi) / 2
	}
	return 0
}

// won reports whether v is a win for the player. In a game that does not say
// what a win is, any score in the player's favour is one.
func (s *search) won(player trace.Player, v float64) bool {
	if wins := s.facts.wins; wins != nil {
		return player == trace.Max && v >= wins.Hi || player == trace.Min && v <= wins.Lo
	}
	return player == trace.Max && v > 0 || player == trace.Min && v < 0
}
