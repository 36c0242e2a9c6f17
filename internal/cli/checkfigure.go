package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"

	"example.com/treeviz/internal/judge"
	"example.com/treeviz/internal/output"
	"example.com/treeviz/internal/picture/figure"
	"example.com/treeviz/trace"
)

// A spool keeps a trace's events for a second reading. A figure folds as it
// streams, so it must know the mistake's place first, and a pipe is read once.
type spool struct {
	*trace.Writer
	store io.Reader
}

func (k *checking) newSpool() (*spool, error) {
	if k.Sandbox != nil {
		var store bytes.Buffer
		return &spool{trace.NewWriter(&store), &store}, nil
	}
	file, err := os.CreateTemp("", "treeviz-*.jsonl")
	if err != nil {
		return nil, fmt.Errorf("a figure needs a temporary copy of the trace: %w; set TMPDIR to a folder that can be written", err)
	}
	_ = os.Remove(file.Name()) // where an open file can be unlinked, not even a kill leaves it behind
	k.cleanups = append(k.cleanups, func() { _, _ = file.Close(), os.Remove(file.Name()) })
	return &spool{trace.NewWriter(output.Named("a temporary copy of the trace", file)), io.NewSectionReader(file, 0, 1<<62)}, nil
}

func (k *checking) draw(verdict *judge.Verdict, events *spool) error {
	if verdict.Nodes == 0 {
		k.note("the trace has no nodes, so no figure is drawn")
		return nil
	}
	opts, err := k.look.options(k.call, nil)
	if err != nil {
		return err
	}
	if m := verdict.Mistake; m != nil {
		opts.Mistake, opts.Remark = &m.Path, fmt.Sprintf("Line %d: %s", m.Line, verdict.Remark())
		if opts.Pass == 0 && verdict.Passes > 1 {
			opts.Pass = m.Pass
		}
		if !k.given("highlight") { // an example's line would draw the eye from the mistake
			opts.Highlight = nil
		}
	}
	builder, err := figure.NewBuilder(opts)
	if err != nil {
		return err
	}
	if err := events.Flush(); err != nil {
		return err
	}
	if err := trace.Read(events.store, builder); err != nil {
		return err
	}
	f, err := builder.Figure()
	if err != nil {
		return err
	}
	if f.Folded {
		k.note("deep levels are folded into +n, leaving %d nodes; see more with --max-nodes, --show-depth or --focus", f.Size())
	}
	if k.ctx.Err() != nil {
		return context.Cause(k.ctx)
	}
	return k.out.write(k.call, func(w io.Writer) error { return k.out.WriteFigure(w, f) })
}
