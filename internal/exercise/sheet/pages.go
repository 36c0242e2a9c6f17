package sheet

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"example.com/treeviz/internal/exercise"
	"example.com/treeviz/internal/picture/figure"
	"example.com/treeviz/internal/picture/scene"
	"example.com/treeviz/trace"
)

// Papers names the sizes of paper, the default first.
var Papers = []string{"a4", "letter"}

var paperSizes = map[string]scene.Point{"a4": scene.Pt(210, 297).Times(96 / 25.4), "letter": scene.Pt(8.5, 11).Times(96)}

// A Set is the pages for some exercises: one of each kind for each, in order.
type Set struct {
	Tasks, Keys []scene.Scene
	// Points is the size in which the smallest tree's leaves are printed.
	Points float64
}

// leafPoints is the size of a leaf's value in a tree that is not scaled.
const leafPoints = 17 * 0.75

// Pages draws the exercises on one of the [Papers]. All pages lie the same way
// and, unless the options say, the trees grow whichever way prints them largest.
func Pages(ctx context.Context, exercises []*exercise.Exercise, paper string, opts figure.Options) (*Set, error) {
	size, opts, err := arrange(ctx, exercises[0], paperSizes[cmp.Or(paper, Papers[0])], opts)
	if err != nil {
		return nil, err
	}
	set := &Set{Points: leafPoints * mostScale}
	for _, e := range exercises {
		blank, solved, err := figures(ctx, e, opts)
		if err != nil {
			return nil, err
		}
		title, task := e.Title(opts), taskForm(e, blank, size)
		set.Tasks = append(set.Tasks, task.scene(title))
		set.Keys = append(set.Keys, keyForm(e, solved, size).scene(join(title, blank.Words.T("exercise.key"))))
		set.Points = min(set.Points, leafPoints*task.scale)
	}
	return set, nil
}

// arrange keeps to an upright page and a tree that grows down, unless that is cramped and another way is clearly better.
func arrange(ctx context.Context, e *exercise.Exercise, upright scene.Point, opts figure.Options) (size scene.Point, chosen figure.Options, err error) {
	const roomy, clearly = 0.85, 1.2
	best := 0.0
	for _, direction := range figure.Choices("direction") {
		if opts.Direction != "" && opts.Direction != direction {
			continue
		}
		tried := opts
		tried.Direction = direction
		blank, err := e.Blank(ctx, tried)
		if err != nil {
			return size, opts, err
		}
		for _, page := range []scene.Point{upright, scene.Pt(upright.Y, upright.X)} {
			if scale := taskForm(e, blank, page).scale; best < roomy && scale > best*clearly {
				size, chosen, best = page, tried, scale
			}
		}
	}
	return size, chosen, nil
}

func taskForm(e *exercise.Exercise, blank *figure.Figure, size scene.Point) *form {
	f, words := newForm(size, blank.Theme), blank.Words
	f.heading(e.Title(blank.Options), e.Variant(words), f.Ink)
	f.fields(f.rows([]field{{words.T("exercise.name"), 200, true}, {words.T("exercise.group"), 90, false}, {words.T("exercise.date"), 90, false}}))
	f.y += 12
	f.paragraph(f.body, "", strings.Split(strings.Join(e.Rules(blank), " "), " "), " ")
	f.y += 5
	for i, step := range steps(e, blank) {
		f.paragraph(f.body, strconv.Itoa(i+1)+".", []string{step}, " ")
	}
	f.y += 12
	answers := f.rows(answerFields(e, blank))
	f.picture(untitled(blank, nil), float64(len(answers))*fieldRow+6)
	f.y += 6
	f.fields(answers)
	return f
}

func steps(e *exercise.Exercise, blank *figure.Figure) []string {
	words := blank.Words
	if !e.Prunes() {
		return []string{words.T("exercise.step.all"), words.T("exercise.step.answer")}
	}
	steps := []string{words.T("exercise.step.values")}
	if blank.Bounds != "off" {
		steps = append(steps, words.T("exercise.step.bounds."+blank.Bounds))
	}
	return append(steps, words.T("exercise.step.prune"))
}

// answerFields are the same whatever the answers are.
func answerFields(e *exercise.Exercise, blank *figure.Figure) []field {
	words := blank.Words
	fields := []field{{words.T("exercise.answer.value"), 70, false}}
	if root := blank.Trees[0].Root; root.Turn != trace.Chance {
		label := "exercise.answer.best." + cmp.Or(blank.Direction, "down")
		if first := root.Children[0]; first.Move != "" || first.Position.Label != "" {
			label = "exercise.answer.best"
		}
		fields = append(fields, field{words.T(label), 70, false})
	}
	if e.Prunes() && hasLeafRow(blank) {
		fields = append(fields, field{words.T("exercise.answer.pruned"), 220, true})
	}
	return fields
}

func keyForm(e *exercise.Exercise, solved *figure.Figure, size scene.Point) *form {
	f, words := newForm(size, solved.Theme), solved.Words
	f.heading(e.Title(solved.Options), join(e.Variant(words), words.T("exercise.key")), f.Cut)
	f.y += 10
	answers := solved.Outcome()
	if len(e.Key.Pruned) > 0 {
		answers = append(answers, words.T("exercise.key.pruned", "leaves", e.Key.Positions(", ")))
	}
	f.paragraph(f.strong, "", answers, figure.Separator)
	f.y += 14
	footer := solved.Footer()
	footer[0] = footer[0][len(solved.Outcome()):]
	f.picture(untitled(solved, footer), 0)
	return f
}

// untitled leaves the title to the page.
func untitled(f *figure.Figure, footer [][]string) scene.Scene {
	bare := *f
	bare.Title = ""
	return framed(&bare, footer)
}
