package minimax

// negamax is alpha-beta with every value signed for the player to move, so
// that both players maximise.
func negamax(n *node, α, β float64) float64 {
	if n.enter(α, β) {
		return n.sign() * n.evaluate()
	}
	var v float64
	for i := range n.width {
		c := n.try(i)
		var x float64
		if c.sign() == n.sign() { // the same player moves again
			x = negamax(c, α, β)
		} else {
			x = -negamax(c, -β, -α)
		}
		if x > v || n.undecided() {
			v, α = x, max(α, x)
			n.choose(c, v, α, β)
		}
		if n.cutoff(α, β) {
			break
		}
	}
	return n.exit(v)
}

// signedForMax lets negamax be called, like the others, from MAX's view.
func signedForMax(search func(*node, float64, float64) float64) func(*node, float64, float64) float64 {
	return func(root *node, α, β float64) float64 {
		if root.sign() < 0 {
			return -search(root, -β, -α)
		}
		return search(root, α, β)
	}
}
