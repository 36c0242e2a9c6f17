package minimax

import "example.com/treeviz/trace"

// pvs trusts the first move to be best. It asks of each later move only
// whether it is better, with a null window, and searches it again if so.
func pvs(n *node, α, β float64) float64 {
	if n.enter(α, β) {
		return n.evaluate()
	}
	var v float64
	for i := range n.width {
		c := n.try(i)
		lo, hi := α, β
		if !n.undecided() && n.turn == trace.Max {
			hi = min(n.above(α), β)
		} else if !n.undecided() {
			lo = max(n.below(β), α)
		}
		x := pvs(c, lo, hi)
		if α < x && x < β && (x <= lo || x >= hi) && !c.final() {
			x = pvs(n.try(i), α, β)
		}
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

// final reports that the node's value is exact whatever the window.
func (n *node) final() bool { return n.moves == 0 || n.atHorizon }
