package tikz

import (
	"bufio"
	"io"
	"slices"
	"strings"

	"example.com/treeviz/internal/picture/scene"
)

// Write writes the scene for \input, with what it needs in a comment.
func Write(w io.Writer, s scene.Scene) error {
	p := newPicture(s)
	return write(w, p.advice()+fitMacro, p, "")
}

// WriteDocument writes a whole document, with one page for each scene. All
// pages have the size of the first.
func WriteDocument(w io.Writer, pages ...scene.Scene) error {
	var parts []any
	cyrillic := false
	for _, s := range pages {
		p := newPicture(s)
		cyrillic = cyrillic || p.cyrillic
		parts = append(parts, "\\noindent\n", p, "\\newpage\n")
	}
	first := parts[1].(*picture)
	head := "\\documentclass{article}\n" + preamble(cyrillic) +
		"\\usepackage[margin=0pt, paperwidth=" + length(first.Width+0.02) + ", paperheight=" + length(first.Height+0.02) + "]{geometry}\n" +
		"\\pagestyle{empty}\n\\topskip=0pt\n" + fitMacro + "\\begin{document}\n"
	return write(w, slices.Concat([]any{head}, parts, []any{"\\end{document}\n"})...)
}

// WriteFrame writes a scene with steps as one Beamer frame, a slide for each
// step, either for \input or as a whole document.
func WriteFrame(w io.Writer, s scene.Scene, standalone bool) error {
	p := newPicture(s)
	head, tail := p.advice(), ""
	if standalone {
		head = "\\documentclass[aspectratio=169]{beamer}\n" + preamble(p.cyrillic) + "\\setbeamertemplate{navigation symbols}{}\n\\begin{document}\n"
		tail = "\\end{document}\n"
	}
	// The picture takes the whole slide, whatever the theme's margins.
	return write(w, head+fitMacro+"\\begin{frame}[plain,b]\n\\nointerlineskip\\vbox to 0pt{\\vss\\hbox to\\textwidth{\\hss\\resizebox{\\paperwidth}{!}{%\n",
		p, "}\\hss}\\vss}\\vskip 0pt plus 1fill\n\\end{frame}\n"+tail)
}

// write joins text and pictures.
func write(w io.Writer, parts ...any) error {
	out := bufio.NewWriter(w)
	for _, part := range parts {
		switch part := part.(type) {
		case string:
			_, _ = out.WriteString(part) // Flush reports it
		case *picture:
			part.write(out)
		}
	}
	return out.Flush()
}

func preamble(cyrillic bool) string {
	if cyrillic {
		return "\\usepackage[T2A,T1]{fontenc}\n\\usepackage{tikz}\n"
	}
	return "\\usepackage[T1]{fontenc}\n\\usepackage{tikz}\n"
}

func (p *picture) advice() string {
	text := "% Drawn by treeviz. The preamble needs:\n"
	for line := range strings.Lines(preamble(p.cyrillic)) {
		text += "%   " + line
	}
	return text + "% To restyle it, define any \"treeviz\" style named below before you input it:\n" +
		"%   \\tikzset{treeviz max/.style={fill=green!20}, treeviz value/.style={scale=1.1}}\n"
}
