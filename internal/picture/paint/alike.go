package paint

import (
	"example.com/treeviz/internal/picture/figure"
	"example.com/treeviz/internal/picture/scene"
)

// Alike lays out figures that will stand side by side, so that all nodes of a
// kind have one size across them. Each has its own beats, which may be nil.
func Alike(figures []*figure.Figure, beats [][]Beat) []*Painter {
	larger := func(p, q scene.Point) scene.Point { return scene.Pt(max(p.X, q.X), max(p.Y, q.Y)) }
	var painters []*Painter
	var triangle, box scene.Point
	var circle float64
	for i, f := range figures {
		p := newPainter(f, beats[i])
		triangle, box, circle = larger(triangle, p.sizes.triangle), larger(box, p.sizes.box), max(circle, p.sizes.circle)
		painters = append(painters, p)
	}
	for _, p := range painters {
		p.sizes.triangle, p.sizes.box, p.sizes.circle = triangle, box, circle
		p.placeAll()
	}
	return painters
}
