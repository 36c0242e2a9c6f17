package checkers

// A piece says how one kind of piece moves.
type piece struct {
	steps, jumps []direction
	reach        int     // how far it may go in a step, and on either side of a victim
	crownedOn    squares // none for a king
}

// slide gives the empty squares that the pieces can reach in one direction.
func (p *piece) slide(from squares, d direction, empty squares) (reached squares) {
	for n := p.reach; n > 0 && from != 0; n-- {
		from = from.shifted(d) & empty
		reached |= from
	}
	return reached
}

// sight gives the squares within reach in one direction, as far as the first
// that is not empty, and including it.
func (p *piece) sight(from squares, d direction, empty squares) (seen squares) {
	for n := p.reach; n > 0 && from != 0; n-- {
		from = from.shifted(d)
		seen |= from
		from &= empty
	}
	return seen
}

// destinations gives the squares that the pieces can step to.
func (p *piece) destinations(from, empty squares) (reached squares) {
	for _, d := range p.steps {
		reached |= p.slide(from, d, empty)
	}
	return reached
}

// jumpers picks out the pieces that can capture. It looks back from every
// victim with room behind it, so its cost does not grow with the pieces.
func (p *piece) jumpers(pieces, victims, empty squares) (found squares) {
	for _, d := range p.jumps {
		found |= p.sight(victims&empty.shifted(-d), -d, empty)
	}
	return found & pieces
}

// jump gives the victim in one direction, if any, and the squares to land on behind it.
func (p *piece) jump(from square, d direction, victims, empty squares) (victim, landings squares) {
	victim = p.sight(from.set(), d, empty) & victims
	return victim, p.slide(victim, d, empty)
}
