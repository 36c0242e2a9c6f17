package trace

// Counts is a [Sink] that measures the work a search did.
type Counts struct {
	Nodes   int64   // visits, the root included
	Leaves  int64   // evaluations of a leaf or a node at the horizon, repeats included
	Cutoffs int64   // cuts by the window that skipped at least one move
	Hits    int64   // visits answered from the table
	Plies   []int64 // visits at each ply, from the root's

	open []openVisit
}

type openVisit struct {
	children, entered, lastChild int
	declared                     bool
}

// Emit counts one event. Cutoffs are found from the children left unvisited,
// so a trace with no [Cut] events is counted correctly too.
func (c *Counts) Emit(e *Event) error {
	ply := len(c.open)
	switch {
	case e.Kind == Enter:
		c.Nodes++
		if ply == len(c.Plies) {
			c.Plies = append(c.Plies, 0)
		}
		c.Plies[ply]++
		if ply > 0 && c.open[ply-1].lastChild != e.Child {
			c.open[ply-1].lastChild = e.Child
			c.open[ply-1].entered++
		}
		c.open = append(c.open, openVisit{children: e.Children})
	case ply == 0:
	case e.Kind == Exit:
		switch visit := &c.open[ply-1]; {
		case e.By == Table:
			c.Hits++
		case visit.children == 0 || e.By == Estimate:
			c.Leaves++
		case visit.entered < visit.children && !visit.declared:
			c.Cutoffs++
		}
		c.open = c.open[:ply-1]
	case e.Kind == Cut:
		visit := &c.open[ply-1]
		if e.By != Beam {
			c.Cutoffs++
		}
		visit.declared = true
	case e.Kind == Abandon:
		c.open = c.open[:0]
	}
	return nil
}
