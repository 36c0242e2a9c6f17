package figure

import (
	"slices"
	"strings"
)

// NameOf names a node in a sentence, by what the figure shows of it. The role
// is "subject", "at" or "through", which differ in languages with cases.
func (f *Figure) NameOf(n *Node, role string) string {
	switch {
	case n.Position.Label != "":
		return f.Words.T("name.label."+role, "name", n.Position.Label)
	case n.Ply == 0:
		return f.Words.T("name.root." + role)
	case n.Position.Text != "":
		return f.Words.T("name.position."+role, "name", n.Position.Text)
	case n.Move != "":
		// One move's name comes up all over a game's tree, so give the last few.
		moves := []string{n.Move}
		for at := n.Parent; at.Ply > 0 && at.Move != "" && role != "through" && len(moves) < 3; at = at.Parent {
			moves = slices.Insert(moves, 0, at.Move)
		}
		return f.Words.T("name.move."+role, "name", strings.Join(moves, ", "), "n", len(moves))
	case n.Moves == 0 && !n.Estimate:
		return f.Words.T("name.leaf."+role, "name", n.Path())
	}
	return f.Words.T("name.node."+role, "name", n.Path())
}
