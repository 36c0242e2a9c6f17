package minimax

import (
	"math"

	"example.com/treeviz/trace"
)

// expectimax is minimax in which a chance node is worth the average of its
// children, weighted by their probabilities.
func expectimax(n *node) float64 {
	if n.enter(-inf, inf) {
		return n.evaluate()
	}
	var v, total float64
	for i := range n.width {
		c := n.try(i)
		x := expectimax(c)
		if n.turn == trace.Chance {
			p := n.game.prob(n.ply, c.index)
			v, total = v+weighted(p, x), total+p
		} else if n.undecided() || n.turn == trace.Max && x > v || n.turn == trace.Min && x < v {
			v = x
			n.choose(c, v, -inf, inf)
		}
	}
	if n.turn == trace.Chance {
		n.checkAverage(v, total)
	}
	return n.exit(v)
}

// weighted lets an outcome that cannot happen count for nothing, even if it is
// infinite. The conversion forbids a fused multiply-add, which would round
// differently from one processor to another.
func weighted(p, x float64) float64 {
	if p == 0 {
		return 0
	}
	return float64(p * x)
}

func (n *node) checkAverage(v, total float64) {
	if !(math.Abs(total-1) <= 0.011) { // room for thirds written as 0.33
		n.failf("the probabilities under %s add up to %.6g; they must add up to 1", n, total)
	}
	if math.IsNaN(v) {
		n.failf("%s averages +∞ with −∞, which has no value; use finite scores under a chance node", n)
	}
}
