package checkers

// appendSteps appends the moves that capture nothing.
func (g *Game) appendSteps(s State, moves []Move) []Move {
	empty := g.empty(s)
	for pieces := s.mover; pieces != 0; pieces = pieces.rest() {
		from := pieces.first()
		p := g.pieceOn(s, from)
		for to := p.destinations(from.set(), empty); to != 0; to = to.rest() {
			moves = append(moves, Move{from: from, to: to.first(), crowns: p.crownedOn.has(to.first())})
		}
	}
	return moves
}

// countSteps counts what appendSteps would append. In any one direction no two
// pieces reach the same square, so whole sets can be counted.
func (g *Game) countSteps(s State) (n int) {
	empty, man := g.empty(s), &g.men[s.turn]
	for _, d := range man.steps {
		n += man.slide(s.mover&^s.kings, d, empty).count()
	}
	for _, d := range g.king.steps {
		n += g.king.slide(s.mover&s.kings, d, empty).count()
	}
	return n
}

func (g *Game) canStep(s State) bool {
	empty := g.empty(s)
	return g.men[s.turn].destinations(s.mover&^s.kings, empty) != 0 || g.king.destinations(s.mover&s.kings, empty) != 0
}
