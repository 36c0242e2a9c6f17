package scene

// A Tracer builds a path, for a back end that draws with one.
type Tracer interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	CubicTo(x1, y1, x2, y2, x, y float64)
	ClosePath()
}

// Trace gives the tracer the path of a line, a polygon, a curve or a rectangle.
func (s *Shape) Trace(t Tracer) {
	if s.Kind == KindRect {
		s.traceRect(t)
		return
	}
	t.MoveTo(s.Points[0].X, s.Points[0].Y)
	for rest := s.Points[1:]; len(rest) > 0; {
		if s.Kind == KindCurve {
			t.CubicTo(rest[0].X, rest[0].Y, rest[1].X, rest[1].Y, rest[2].X, rest[2].Y)
			rest = rest[3:]
		} else {
			t.LineTo(rest[0].X, rest[0].Y)
			rest = rest[1:]
		}
	}
	if s.Kind == KindPolygon {
		t.ClosePath()
	}
}

func (s *Shape) traceRect(t Tracer) {
	const roundness = 0.5523 // where a cubic's handles lie for a quarter circle
	lo, hi := s.Points[0], s.Points[1]
	corners := []Point{{hi.X, lo.Y}, hi, {lo.X, hi.Y}, lo}
	heading := Point{1, 0}
	t.MoveTo(lo.X+s.Radius, lo.Y)
	for _, corner := range corners {
		from, to := corner.Minus(heading.Times(s.Radius)), corner.Plus(heading.Across().Times(s.Radius))
		t.LineTo(from.X, from.Y)
		if s.Radius > 0 {
			a, b := from.Towards(corner, roundness), to.Towards(corner, roundness)
			t.CubicTo(a.X, a.Y, b.X, b.Y, to.X, to.Y)
		}
		heading = heading.Across()
	}
	t.ClosePath()
}
