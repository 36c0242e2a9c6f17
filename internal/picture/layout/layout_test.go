package layout

import (
	"math"
	"math/rand/v2"
	"testing"
)

func grow(r *rand.Rand, depth int) *Node {
	n := &Node{Left: 1 + r.Float64()*60, Right: 1 + r.Float64()*60}
	if depth > 0 && r.IntN(4) > 0 {
		for range 1 + r.IntN(4) {
			n.Children = append(n.Children, grow(r, depth-1-r.IntN(2)))
		}
	}
	return n
}

func TestBoxesKeepApartAndParentsAreCentred(t *testing.T) {
	const slack = 1e-6
	for seed := range uint64(3000) {
		root := grow(rand.New(rand.NewPCG(seed, 0)), 7)
		width := Place(root, Gaps{Siblings: 4, Cousins: 10})
		left, right := math.Inf(1), math.Inf(-1)
		for row := []*Node{root}; len(row) > 0; {
			var next []*Node
			for i, n := range row {
				if i > 0 && n.X-n.Left-row[i-1].X-row[i-1].Right < 4-slack {
					t.Fatalf("seed %d: boxes at %v and %v are too close", seed, row[i-1].X, n.X)
				}
				if len(n.Children) > 0 && math.Abs(n.X-n.middle()) > slack {
					t.Fatalf("seed %d: a parent at %v over children centred on %v", seed, n.X, n.middle())
				}
				left, right = min(left, n.X-n.Left), max(right, n.X+n.Right)
				next = append(next, n.Children...)
			}
			row = next
		}
		if math.Abs(left) > slack || math.Abs(right-width) > slack {
			t.Fatalf("seed %d: boxes span %v to %v, and the width is %v", seed, left, right, width)
		}
	}
}

func TestSmallSubtreesAreSpreadEvenlyAndPackedTightly(t *testing.T) {
	box := func(children ...*Node) *Node { return &Node{Left: 5, Right: 5, Children: children} }
	wide := func() *Node { return box(box(), box(), box(), box(), box(), box()) }
	root := box(wide(), box(), box(), wide())
	if width := Place(root, Gaps{}); width != 120 {
		t.Errorf("twelve boxes of 10 take %v", width)
	}
	for i, c := range root.Children {
		if want := 30 + 20*float64(i); math.Abs(c.X-want) > 1e-9 {
			t.Errorf("child %d at %v, want %v", i+1, c.X, want)
		}
	}
}
