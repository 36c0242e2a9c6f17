// Package dot writes a figure in Graphviz's language, for people to read and edit.
//
// A node is named by its path. Its name and its window stand on the edge into
// it, and the reason for a cut on the first edge that it severs.
package dot

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"example.com/treeviz/internal/picture/figure"
	"example.com/treeviz/internal/picture/scene"
	"example.com/treeviz/trace"
)

type writer struct {
	*bufio.Writer
	fig    *figure.Figure
	colors scene.Palette
	prefix string // keeps one pass's names apart from another's
}

// Write writes the figure as one digraph.
func Write(w io.Writer, f *figure.Figure) error {
	d := &writer{Writer: bufio.NewWriter(w), fig: f, colors: scene.Theme(f.Theme)}
	d.begin()
	for _, t := range f.Trees {
		before, after := f.Heading(t)
		if before != "" {
			d.prefix = fmt.Sprintf("%d/", t.Pass)
			d.line("subgraph cluster_%d {", t.Pass)
			d.line("label=%s; labelloc=t; color=%s;", quote(before, after), quote(d.colors.Faint.String()))
		}
		d.tree(t)
		if before != "" {
			d.line("}")
		}
	}
	return d.end()
}

func (d *writer) line(format string, args ...any) {
	_, _ = fmt.Fprintf(d, "  "+format+"\n", args...) // Flush reports it
}

func (d *writer) begin() {
	_, _ = d.WriteString("digraph search {\n")
	f, ink := d.fig, d.colors.Ink.String()
	var graph attributes
	graph.set("fontname", "Arial").set("fontcolor", ink).set("nodesep", "0.2").set("ranksep", "0.4").set("bgcolor", d.colors.Paper.String())
	if f.Transparent {
		graph.set("bgcolor", "transparent")
	}
	if f.Direction == "right" {
		graph.set("rankdir", "LR")
	}
	caption := []string{f.Title, f.Remark}
	for _, parts := range f.Footer() {
		if !f.NoFooter {
			caption = append(caption, strings.Join(parts, figure.Separator))
		}
	}
	graph.set("labelloc", "t").set("label", caption...)
	d.line("graph %s;", graph)
	d.line(`node [fontname=Arial, fontsize=14, fontcolor=%q, style=filled, fillcolor=%q, color=%[1]q, margin=0.06, width=0.42, height=0.42];`, ink, d.colors.Paper)
	d.line(`edge [fontname=Arial, fontsize=11, fontcolor=%q, color=%q, arrowhead=none];`, d.colors.Muted, d.colors.Line)
}

func (d *writer) end() error {
	_, _ = d.WriteString("}\n")
	return d.Flush()
}

func (d *writer) name(n *figure.Node) string {
	return quote(d.prefix + cmp.Or(n.Path().String(), "root"))
}

func (d *writer) tree(t *figure.Tree) {
	rows := t.Rows()
	width := d.triangleWidth(t.Root)
	for ply, row := range rows {
		_, _ = d.WriteString("\n")
		d.line("{ rank=same;")
		level := quote(fmt.Sprintf("%slevel %d", d.prefix, ply))
		var attrs attributes
		attrs.set("class", "level").set("shape", "plaintext").set("style", "solid").set("label", " ")
		if player, _ := d.fig.Level(row); player != 0 {
			attrs.set("label", d.fig.Words.Player(player)).set("fontcolor", d.playerColors(player)[0].String())
		}
		d.line("  %s %s;", level, attrs)
		for _, n := range row {
			a := d.node(n, n == t.Root, width)
			if len(n.Children) > 1 {
				a.set("ordering", "out")
			}
			d.line("  %s %s;", d.name(n), a)
		}
		d.line("  %s -> %s [style=invis, weight=0];", level, d.name(row[0]))
		d.line("}")
		if ply > 0 {
			d.line(`"%slevel %d" -> %s [style=invis, weight=100];`, d.prefix, ply-1, level)
			d.edges(row)
		}
	}
}

// triangleWidth is in inches, and holds the longest value of any inner node.
func (d *writer) triangleWidth(root *figure.Node) float64 {
	widest, font := 0.0, scene.Style{Size: 14}
	for n := range root.All() {
		if !n.IsLeaf() {
			widest = max(widest, font.Measure(cmp.Or(n.Position.Text, d.fig.Look(n).Value)))
		}
	}
	return max(0.75, (2.5*widest+14)/72)
}

func (d *writer) playerColors(p trace.Player) [2]scene.Color {
	c := &d.colors
	return [...][2]scene.Color{trace.Max: {c.Max, c.MaxTint}, trace.Min: {c.Min, c.MinTint}, trace.Chance: {c.Chance, c.Paper}}[p]
}

// node describes a node. One that is alone has no single edge to carry its remarks.
func (d *writer) node(n *figure.Node, alone bool, width float64) attributes {
	look := d.fig.Look(n)
	var a attributes
	label := []string{cmp.Or(look.Value, " ")}
	if board := n.Position.Board; board != nil {
		for _, row := range board.Rows {
			label = append(label, figure.Clean(row))
		}
		a.set("fontname", "Courier").set("fontsize", "11")
	} else if n.Position.Text != "" {
		label = []string{"[" + n.Position.Text + "]", label[0]}
	}
	if alone {
		a.set("xlabel", remarks(n, &look)...)
	}
	if look.Hidden {
		return *a.set("label", " ").set("class", "hidden").set("shape", "none").set("style", "solid")
	}
	a.set("label", label...).set("class", strings.TrimPrefix(figure.Class(n, &look), "node ")).set("shape", "box")
	if n.Estimate {
		a.set("shape", "note")
	}
	if !n.IsLeaf() {
		colors := d.playerColors(n.Turn)
		a.set("color", colors[0].String()).set("fillcolor", colors[1].String())
		if n.Position.Board == nil {
			a.set("shape", [...]string{"", "triangle", "invtriangle", "ellipse"}[n.Turn]).set("fixedsize", "shape")
			a.set("width", fmt.Sprintf("%.2f", width)).set("height", "0.65")
			if n.Position.Text != "" {
				a.set("width", fmt.Sprintf("%.2f", width+0.45)).set("height", "1")
			}
		}
	}
	if look.Status == figure.Pruned {
		a.set("style", "dashed,filled").set("fillcolor", d.colors.Unlit.String()).set("color", d.colors.Faint.String()).set("fontcolor", d.colors.Ghost.String())
	}
	if n.Marked {
		a.set("penwidth", "3")
	}
	return a
}

// remarks are what the tidy layout writes round a node.
func remarks(n *figure.Node, look *figure.Look) []string {
	var lines []string
	if !look.Hidden {
		lines = []string{n.Position.Label, look.Note, look.Under}
	}
	if look.Alpha != nil {
		lines = append(lines, "α="+strings.Join(look.Alpha, " → "), "β="+strings.Join(look.Beta, " → "))
	}
	return lines
}

func (d *writer) edges(row []*figure.Node) {
	var explained *figure.Node // the last parent whose cut has been given its reason
	for _, n := range row {
		look := d.fig.Look(n)
		a := d.edge(&look)
		label := append([]string{d.fig.MoveLabel(n)}, remarks(n, &look)...)
		if look.Severed && n.Parent != explained {
			explained = n.Parent
			parent := d.fig.Look(n.Parent)
			label = append(label, parent.Reason)
			if parent.Cause != nil && d.fig.Why {
				d.line(`%s -> %s [class=why, constraint=false, dir=back, arrowtail=normal, color=%q];`, d.name(parent.Cause), d.name(n.Parent), d.colors.Cut)
			}
		}
		if n.Marked {
			a.set("penwidth", "6").set("color", d.colors.Marker.String())
		}
		for i, text := range label {
			if text != "" {
				label[i] = " " + text + " "
			}
		}
		d.line("%s -> %s %s;", d.name(n.Parent), d.name(n), *a.set("label", label...))
	}
}

func (d *writer) edge(look *figure.Look) (a attributes) {
	if look.Best {
		a.set("class", "best").set("penwidth", "3").set("color", d.colors.Ink.String())
	}
	if look.Status == figure.Pruned {
		a.set("class", "skipped").set("style", "dashed").set("color", d.colors.Faint.String())
	}
	switch {
	case look.Severed && look.Beamed:
		a.set("style", "dotted").set("arrowhead", "odot").set("color", d.colors.Beam.String())
	case look.Severed:
		a.set("arrowhead", "noneteetee").set("color", d.colors.Cut.String()).set("fontcolor", d.colors.Cut.String())
	}
	return a
}

// WriteGraph writes a graph of merged positions.
func WriteGraph(w io.Writer, g *figure.Graph) error {
	d := &writer{Writer: bufio.NewWriter(w), fig: g.Figure, colors: scene.Theme(g.Theme)}
	d.begin()
	width := d.triangleWidth(g.Positions[0])
	for _, n := range g.Positions {
		a := d.node(n, true, width)
		if g.Loses(n) {
			a.set("penwidth", "3").set("fillcolor", d.colors.Marker.String())
		}
		d.line("%s %s;", d.name(n), a)
	}
	for _, e := range g.Edges {
		a := d.edge(new(g.EdgeLook(e)))
		d.line("%s -> %s %s;", d.name(e.From), d.name(e.To), *a.set("label", e.Label).set("arrowhead", "normal").set("arrowsize", "0.6"))
	}
	return d.end()
}
