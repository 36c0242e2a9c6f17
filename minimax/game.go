// Package minimax searches game trees, and reports each step as a trace.
//
// Implement [Game] and call [Search]. The algorithms are written to be read:
// each has one short file that follows the textbook's pseudocode.
package minimax

import "example.com/treeviz/trace"

// A Game has positions of type S and moves of type M. Equal values of S must
// be the same position, with the same player to move.
//
// A game may also have any of these methods:
//
//	MoveName(S, M) string        // the move, in the game's notation
//	Describe(S) trace.Position   // what a figure shows of the position
//	Marks(S, M) []int            // the squares to mark on the board after the move
//	Range() trace.Interval       // no value lies outside it
//	Wins() trace.Interval        // MIN has won at Lo or below, MAX at Hi or above
//	Prob(S, M) float64           // how likely the move is, at a chance node
//	Quiet(S) bool                // no capture is pending; for Options.Quiesce
//	Over(S) bool                 // there is no move; spares listing the moves at the horizon
//	Grain() float64              // the least gap between values, if not 1; a null window's width
type Game[S, M comparable] interface {
	// Turn says who moves.
	Turn(S) trace.Player
	// Moves appends the legal moves, always in the same order. The game is over
	// when there are none.
	Moves(s S, moves []M) []M
	// Play returns the position after the move.
	Play(S, M) S
	// Value is a finished game's score, or an unfinished one's estimate, from
	// MAX's view. It is NaN if unknown, and a search that needs it then fails.
	Value(S) float64
}

type (
	moveNamer[S, M any] interface{ MoveName(S, M) string }
	describer[S any]    interface{ Describe(S) trace.Position }
	marker[S, M any]    interface{ Marks(S, M) []int }
	ranged              interface{ Range() trace.Interval }
	winnable            interface{ Wins() trace.Interval }
	chancy[S, M any]    interface{ Prob(S, M) float64 }
	quieter[S any]      interface{ Quiet(S) bool }
	ender[S any]        interface{ Over(S) bool }
	grained             interface{ Grain() float64 }
)
