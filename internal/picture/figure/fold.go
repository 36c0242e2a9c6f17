package figure

// A folder keeps every node down to one ply. Below it, it keeps only the lines
// that are or may yet be best, and the highlighted ones, each with its siblings.
type folder struct {
	top    int // the ply of the figure's root
	keep   int
	budget int
	perPly []int
	total  int // of the nodes down to keep
}

func (f *folder) count(n *Node) {
	if n.Ply < f.top || n.Ply > f.keep {
		return
	}
	for len(f.perPly) <= n.Ply {
		f.perPly = append(f.perPly, 0)
	}
	f.perPly[n.Ply]++
	f.total++
}

// lower gives up levels until the rest fit, and reports whether there were any to give up.
func (f *folder) lower(root *Node) bool {
	f.keep = min(f.keep, len(f.perPly)-1)
	if f.keep <= f.top+1 {
		f.keep = f.top + 1
		return false
	}
	for f.total > f.budget && f.keep > f.top+1 {
		f.total -= f.perPly[f.keep]
		f.keep--
	}
	f.sweep(root, true)
	return true
}

func (f *folder) sweep(n *Node, mayBeBest bool) {
	if n.Ply >= f.keep && !mayBeBest && !n.Marked {
		n.fold()
	}
	for _, c := range n.Children {
		f.sweep(c, c.open || c.Ply <= f.top || mayBeBest && c == n.best)
	}
}

// trim folds the deep end of the line from n, which has turned out not to be best.
func (f *folder) trim(n *Node) {
	for ; n != nil; n = n.best {
		if n.Ply >= f.keep && !n.Marked {
			n.fold()
		}
	}
}

// fold drops the node's children, and what the node made of each.
func (n *Node) fold() {
	n.Children, n.best = nil, nil
	for i := range n.States {
		n.States[i].Child = nil
	}
}
