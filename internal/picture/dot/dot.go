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
