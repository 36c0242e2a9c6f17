// Package layout spreads a tree along one axis: children in order, each parent
// centred over them, and subtrees as close as their boxes allow.
//
// It is Walker's tidy tree in the linear time of Buchheim, Jünger and Leipert
// (2002), with a box of its own width for every node.
package layout

// A Node is a box that reaches Left and Right from its anchor.
type Node struct {
	Left, Right float64
	Children    []*Node
	X           float64 // the result

	parent, thread, ancestor *Node
	index                    int     // among its siblings
	offset                   float64 // to add to everything below it
	shift, change            float64 // pending moves of the siblings between two subtrees
}

// Gaps are the least distances between neighbouring boxes.
type Gaps struct{ Siblings, Cousins float64 }

// Place sets every X, with the leftmost box beginning at 0, and returns the total width.
func Place(root *Node, gaps Gaps) float64 {
	gaps.arrange(root)
	root.X = root.middle()
	left, right := root.X, root.X
	settle(root, 0, &left, &right)
	translate(root, -left)
	return right - left
}

// arrange places n's children relative to each other, each with its subtree.
func (g Gaps) arrange(n *Node) {
	var fallback *Node
	for i, c := range n.Children {
		c.parent, c.index, c.ancestor = n, i, c
		c.thread, c.offset, c.shift, c.change = nil, 0, 0, 0 // left from an earlier layout
		g.arrange(c)
		if i == 0 {
			c.X, fallback = c.middle(), c
			continue
		}
		before := n.Children[i-1]
		c.X = before.X + before.Right + g.Siblings + c.Left
		c.offset = c.X - c.middle()
		fallback = g.separate(c, fallback)
	}
	var shift, change float64
	for i := len(n.Children) - 1; i >= 0; i-- {
		c := n.Children[i]
		c.X += shift
		c.offset += shift
		change += c.change
		shift += c.shift + change
	}
}

func (n *Node) middle() float64 {
	if len(n.Children) == 0 {
		return 0
	}
	return (n.Children[0].X + n.Children[len(n.Children)-1].X) / 2
}

// A contour is a walk down one side of a subtree, with the offsets passed on the way.
type contour struct {
	*Node
	sum float64
}

func (c *contour) down(next *Node) { c.sum, c.Node = c.sum+c.offset, next }

func (n *Node) nextLeft() *Node {
	if len(n.Children) > 0 {
		return n.Children[0]
	}
	return n.thread
}

func (n *Node) nextRight() *Node {
	if len(n.Children) > 0 {
		return n.Children[len(n.Children)-1]
	}
	return n.thread
}

// separate pushes n's subtree right until it clears its earlier siblings' at
// every level. It returns the sibling to blame for a clash with no known owner.
func (g Gaps) separate(n, fallback *Node) *Node {
	siblings := n.parent.Children
	farLeft, left := contour{Node: siblings[0]}, contour{Node: siblings[n.index-1]}
	right, farRight := contour{Node: n}, contour{Node: n}
	for left.nextRight() != nil && right.nextLeft() != nil {
		farLeft.down(farLeft.nextLeft())
		left.down(left.nextRight())
		right.down(right.nextLeft())
		farRight.down(farRight.nextRight())
		farRight.ancestor = n
		if overlap := left.X + left.sum + left.Right + g.Cousins + right.Left - right.X - right.sum; overlap > 0 {
			owner := left.ancestor
			if owner.parent != n.parent {
				owner = fallback
			}
			push(owner, n, overlap)
			right.sum += overlap
			farRight.sum += overlap
		}
	}
	if left.nextRight() != nil && farRight.nextRight() == nil {
		farRight.thread, farRight.offset = left.nextRight(), left.sum+left.offset-farRight.sum
	}
	if right.nextLeft() != nil && farLeft.nextLeft() == nil {
		farLeft.thread, farLeft.offset = right.nextLeft(), right.sum+right.offset-farLeft.sum
		return n
	}
	return fallback
}

// push moves a subtree right, and notes that the siblings between are to be spread evenly.
func push(from, n *Node, by float64) {
	share := by / float64(n.index-from.index)
	from.change += share
	n.change -= share
	n.shift += by
	n.X += by
	n.offset += by
}

func settle(n *Node, offset float64, left, right *float64) {
	n.X += offset
	*left, *right = min(*left, n.X-n.Left), max(*right, n.X+n.Right)
	for _, c := range n.Children {
		settle(c, offset+n.offset, left, right)
	}
}

func translate(n *Node, by float64) {
	n.X += by
	for _, c := range n.Children {
		translate(c, by)
	}
}
