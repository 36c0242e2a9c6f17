package trace_test

import (
	"errors"
	"fmt"
	"log"
	"os"
	"strings"

	"example.com/treeviz/trace"
)

func ExampleRead() {
	const text = `{"format":"treeviz-trace","version":1}
{"event":"enter","turn":"max","children":3,"beta":5}
{"event":"enter","child":1}
{"event":"exit","value":2}
{"event":"enter","child":2}
{"event":"exit","value":7}
{"event":"exit","value":7}`

	var counts trace.Counts
	if err := trace.Read(strings.NewReader(text), &counts); err != nil {
		log.Fatal(err)
	}
	fmt.Println(counts.Nodes, "nodes,", counts.Leaves, "leaves,", counts.Cutoffs, "cutoff")
	// Output: 3 nodes, 2 leaves, 1 cutoff
}

func ExampleWriter() {
	w := trace.NewWriter(os.Stdout)
	for _, e := range []trace.Event{
		{Kind: trace.Start},
		{Kind: trace.Enter, Turn: trace.Max, Children: 1},
		{Kind: trace.Enter, Child: 1, Move: "e4"},
		{Kind: trace.Exit, Value: 0.5},
		{Kind: trace.Exit, Value: 0.5},
	} {
		if err := w.Emit(&e); err != nil {
			log.Fatal(err)
		}
	}
	if err := w.Flush(); err != nil {
		log.Fatal(err)
	}
	// Output:
	// {"format":"treeviz-trace","version":1}
	// {"event":"enter","turn":"max","children":1}
	// {"event":"enter","child":1,"move":"e4"}
	// {"event":"exit","value":0.5}
	// {"event":"exit","value":0.5}
}

func ExampleLineError() {
	const text = `{"format":"treeviz-trace","version":1}
{"event":"enter","turn":"white"}`

	err := trace.Read(strings.NewReader(text), new(trace.Counts))
	if fault, ok := errors.AsType[*trace.LineError](err); ok {
		fmt.Println(fault.Line)
		fmt.Println(fault.Err)
	}
	// Output:
	// 2
	// "turn" is "white"; use "max", "min" or "chance"
}
