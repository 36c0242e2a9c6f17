package minimax

import "example.com/treeviz/trace"

// heuristics hold what cutoffs have taught the orders Killer and History.
// A move is known by its walker's ID plus one, so that zero means none.
type heuristics struct {
	killers [][2]int // by ply, the newest first
	history map[playedMove]float64
}

type playedMove struct {
	player trace.Player
	id     int
}

// learn notes that a move caused a cutoff.
func (n *node) learn(index int) {
	id := n.game.moveID(n.ply, index) + 1
	for len(n.killers) <= n.ply {
		n.killers = append(n.killers, [2]int{})
	}
	if killers := &n.killers[n.ply]; killers[0] != id {
		*killers = [2]int{id, killers[0]}
	}
	if n.history == nil {
		n.history = map[playedMove]float64{}
	}
	// A cutoff far from the leaves saves more, and so counts for more.
	height := float64(len(n.line))
	if n.horizon != noHorizon {
		height = float64(max(n.horizon-n.ply, 1))
	}
	n.history[playedMove{n.turn, id}] += height * height
}

func (n *node) killerRank(index int) float64 {
	if n.ply < len(n.killers) {
		switch n.game.moveID(n.ply, index) + 1 {
		case n.killers[n.ply][0]:
			return 2
		case n.killers[n.ply][1]:
			return 1
		}
	}
	return 0
}

func (n *node) historyScore(index int) float64 {
	return n.history[playedMove{n.turn, n.game.moveID(n.ply, index) + 1}]
}
