package paint

import (
	"iter"
	"math"
	"slices"

	"example.com/treeviz/internal/picture/scene"
)

// A Cell is a picture that can be drawn wider than it needs.
type Cell struct {
	Size scene.Point
	Draw func(width float64) scene.Scene
}

const (
	cellGap    = 18
	slideShape = 2.1 // a 16:9 slide, less a title and a footer
)

// Grid sets the cells out in reading order, all at one scale, in as many
// columns as let them be largest on a slide. It is at least as wide as asked.
func Grid(cells []Cell, width float64) scene.Scene { return grid(cells, width, false) }

// EvenGrid is a [Grid] of peers, whose rows are as nearly equal as they can be: 2+2, and never 3+1.
func EvenGrid(cells []Cell, width float64) scene.Scene { return grid(cells, width, true) }

func grid(cells []Cell, width float64, even bool) scene.Scene {
	if len(cells) == 1 {
		return cells[0].Draw(width)
	}
	var widths, heights []float64
	least := math.Inf(1)
	for columns := 1; columns <= len(cells); columns++ {
		w, h := make([]float64, columns), make([]float64, (len(cells)+columns-1)/columns)
		if even && (columns-1)*len(h) >= len(cells) {
			continue // fewer columns would need no more rows
		}
		for i, cell := range cells {
			w[i%columns], h[i/columns] = max(w[i%columns], cell.Size.X), max(h[i/columns], cell.Size.Y)
		}
		if span := max(total(w), total(h)*slideShape); span < least {
			least, widths, heights = span, w, h
		}
	}
	spare := max(width-total(widths), 0) / float64(len(widths))
	var parts []iter.Seq[*scene.Group]
	var corner scene.Point
	for row, cells := range slices.Collect(slices.Chunk(cells, len(widths))) {
		corner.X = 0
		for column, cell := range cells {
			parts = append(parts, cell.Draw(widths[column]+spare).At(corner, 1))
			corner.X += widths[column] + spare + cellGap
		}
		corner.Y += heights[row] + cellGap
	}
	return scene.Scene{Width: max(width, total(widths)), Height: total(heights), Groups: scene.Layers(parts...)}
}

func total(sizes []float64) float64 {
	sum := cellGap * float64(len(sizes)-1)
	for _, size := range sizes {
		sum += size
	}
	return sum
}
