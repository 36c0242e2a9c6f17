package minimax

import "example.com/treeviz/trace"

// minimax returns the value of n, visiting every node below it.
func minimax(n *node) float64 {
	if n.enter(-inf, inf) {
		return n.evaluate()
	}
	var v float64
	for i := range n.width {
		c := n.try(i)
		x := minimax(c)
		if n.undecided() || n.turn == trace.Max && x > v || n.turn == trace.Min && x < v {
			v = x
			n.choose(c, v, -inf, inf)
		}
	}
	return n.exit(v)
}
