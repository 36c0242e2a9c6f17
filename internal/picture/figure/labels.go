package figure

import (
	"example.com/treeviz/trace"
)

// MoveLabel is what is written on the edge to the node.
func (f *Figure) MoveLabel(n *Node) string {
	if n.Parent == nil || n.Ply == len(f.Focus) {
		return ""
	}
	// The footer names the best move by its number, which must then be found.
	if numbered := f.Numbered && !n.IsLeaf() || f.shuffled && n.Ply == 1; numbered && n.Move == "" && n.Prob == 0 && n.Position.Label == "" {
		return n.Path().String()
	}
	return f.moveLabel(n.Parent, n, n.Move, n.Prob)
}

func (f *Figure) moveLabel(from, to *Node, move string, prob float64) string {
	if to.Position.Text != "" && move == from.Position.Text+"→"+to.Position.Text {
		move = "" // the two nodes already say so
	}
	switch {
	case from.Turn != trace.Chance || prob == 0:
		return move
	case move == "":
		return f.Words.Probability(prob)
	}
	return move + ": " + f.Words.Probability(prob)
}

// Level is the player after whom a row of nodes is named, or 0 if there is no one such.
func (f *Figure) Level(row []*Node) (player trace.Player, mixed bool) {
	for _, n := range row {
		named := n.Turn
		if f.Levels == "moved" {
			if n.Parent == nil {
				continue
			}
			named = n.Parent.Turn
		} else if n.IsLeaf() && !n.Estimate {
			continue
		}
		if player != 0 && named != player {
			return 0, true
		}
		player = named
	}
	return player, false
}

// Class gives the node's SVG classes.
func Class(n *Node, look *Look) string {
	class := [...]string{"", "node max", "node min", "node chance"}[n.Turn]
	if n.Estimate {
		class = "node leaf estimate"
	} else if n.IsLeaf() {
		class = "node leaf"
	}
	switch look.Status {
	case Pruned:
		class += " pruned"
	case Unseen:
		class += " unseen"
	}
	return class
}
