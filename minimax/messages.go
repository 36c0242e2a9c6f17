package minimax

import (
	"strconv"
	"strings"

	"example.com/treeviz/trace"
)

func (n *node) failUnknown() {
	if n.moves == 0 {
		n.failf("the search needs leaf %s, whose value is unknown; give it a number", strings.TrimPrefix(n.String(), "node "))
	}
	n.failf("the search needs an estimate of %s, which has none; a horizon, a time limit, a beam and the order eval all need inner nodes to have values, as in {\"value\": 3, \"children\": [4, 9]}", n)
}

func (n *node) requireChance() {
	if n.turn != trace.Chance {
		n.failf("the game does not say who moves at %s", n)
	}
	if !n.chances {
		n.failf("%s is a chance node, which %s cannot search; choose expectimax (--algo expectimax)", n, n.Algorithm)
	}
}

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
