// Hexapawn shows how to search and draw a game of your own. It prints the result,
// and writes the figure to the file named, or to hexapawn.svg.
//
// Each side has three pawns on a 3×3 board, which move and capture as in chess.
// A side wins by reaching the far rank, or by leaving the other with no move.
package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"

	"example.com/treeviz/minimax"
	"example.com/treeviz/render"
	"example.com/treeviz/trace"
)

// A state's squares run in reading order, with White (MAX) moving up.
type state struct {
	squares [9]byte // 'w', 'b' or '.'
	turn    trace.Player
}

type move struct{ from, to int }

type hexapawn struct{}

// These four methods are all that minimax.Game asks for.

func (hexapawn) Turn(s state) trace.Player { return s.turn }

func (hexapawn) Moves(s state, moves []move) []move {
	if bytes.ContainsRune(s.squares[:3], 'w') || bytes.ContainsRune(s.squares[6:], 'b') {
		return moves
	}
	own, enemy, forward := byte('w'), byte('b'), -3
	if s.turn == trace.Min {
		own, enemy, forward = enemy, own, 3
	}
	for from, pawn := range s.squares {
		for side := -1; side <= 1 && pawn == own; side++ {
			if file := from%3 + side; file < 0 || file > 2 {
				continue
			}
			if to := from + forward + side; side == 0 && s.squares[to] == '.' || side != 0 && s.squares[to] == enemy {
				moves = append(moves, move{from, to})
			}
		}
	}
	return moves
}

func (hexapawn) Play(s state, m move) state {
	s.squares[m.to], s.squares[m.from] = s.squares[m.from], '.'
	s.turn = s.turn.Opponent()
	return s
}

// Value is only asked of finished games here, and those the side to move has always lost.
func (hexapawn) Value(s state) float64 {
	if s.turn == trace.Max {
		return -1
	}
	return 1
}

// The rest are optional, and make a better figure.

func (hexapawn) Range() trace.Interval { return trace.Interval{Lo: -1, Hi: 1} }

func (h hexapawn) Wins() trace.Interval { return h.Range() }

func (hexapawn) MoveName(s state, m move) string {
	name := func(square int) string { return fmt.Sprintf("%c%d", 'a'+square%3, 3-square/3) }
	if s.squares[m.to] != '.' {
		return name(m.from)[:1] + "x" + name(m.to)
	}
	return name(m.to)
}

func (hexapawn) Describe(s state) trace.Position {
	rows := []string{string(s.squares[:3]), string(s.squares[3:6]), string(s.squares[6:])}
	return trace.Position{Board: &trace.Board{Rows: rows, Checkered: true}}
}

func (hexapawn) Marks(_ state, m move) []int { return []int{m.to} }

func main() {
	file := append(os.Args[1:], "hexapawn.svg")[0]
	figure, err := render.New(render.Options{Title: "Hexapawn: the second player wins", ShowDepth: 2})
	if err != nil {
		log.Fatal(err)
	}
	start := state{squares: [9]byte([]byte("bbb...www")), turn: trace.Max}
	result, err := minimax.Search(context.Background(), hexapawn{}, start, minimax.Options{Window: new(hexapawn{}.Range()), Sink: figure})
	if err != nil {
		log.Fatal(err)
	}
	var svg bytes.Buffer
	if err := figure.Write(&svg, render.SVG); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(file, svg.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("value %v after %d nodes; drawn in %s\n", result.Value, result.Nodes, file)
}
