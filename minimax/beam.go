package minimax

import "slices"

// narrow keeps the Beam moves that look best, in the order they already have,
// and moves the rest to the end. Which moves are kept does not depend on that
// order: ties go to the game's earlier move.
func (n *node) narrow() {
	n.scores = n.scores[:0]
	for index := range n.moves {
		n.scores = append(n.scores, scoredMove{index, n.looks(index)})
	}
	slices.SortStableFunc(n.scores, highestFirst)
	for rank := range n.scores {
		n.scores[rank].score = float64(min(rank/n.Beam, 1)) // 0 if kept, 1 if dropped
	}
	slices.SortFunc(n.scores, func(a, b scoredMove) int { return a.index - b.index })
	slices.SortStableFunc(n.sequence, func(a, b int) int { return int(n.scores[a].score - n.scores[b].score) })
	n.width = n.Beam
}
