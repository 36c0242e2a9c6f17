package minimax

import "example.com/treeviz/trace"

// alphaBeta returns the value of n if it lies between α and β, and otherwise a
// bound on it. MAX is already sure of α, and MIN of β.
func alphaBeta(n *node, α, β float64) float64 {
	if n.enter(α, β) {
		return n.evaluate()
	}
	var v float64
	for i := range n.width {
		c := n.try(i)
		x := alphaBeta(c, α, β)
		if n.turn == trace.Max && (x > v || n.undecided()) {
			v, α = x, max(α, x)
			n.choose(c, v, α, β)
		}
		if n.turn == trace.Min && (x < v || n.undecided()) {
			v, β = x, min(β, x)
			n.choose(c, v, α, β)
		}
		if n.cutoff(α, β) {
			break
		}
	}
	return n.exit(v)
}
