package minimax_test

import (
	"context"
	"fmt"

	"example.com/treeviz/minimax"
	"example.com/treeviz/trace"
)

// In this game the players take one or two stones, and whoever takes the last one wins.
type stones struct{}

type pile struct {
	left int
	turn trace.Player
}

func (stones) Turn(p pile) trace.Player { return p.turn }

func (stones) Moves(p pile, moves []int) []int { return append(moves, []int{1, 2}[:min(p.left, 2)]...) }

func (stones) Play(p pile, take int) pile { return pile{p.left - take, p.turn.Opponent()} }

func (stones) Value(p pile) float64 {
	if p.turn == trace.Min {
		return 1 // MAX took the last stone
	}
	return -1
}

func ExampleSearch() {
	var counts trace.Counts
	result, err := minimax.Search(context.Background(), stones{}, pile{5, trace.Max}, minimax.Options{Sink: &counts})
	fmt.Println(result.Value, result.Line, counts.Cutoffs, err)
	// Output: 1 [2 1 2] 1 <nil>
}
