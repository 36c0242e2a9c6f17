package render_test

import (
	"log"
	"os"
	"strings"

	"example.com/treeviz/render"
	"example.com/treeviz/trace"
)

// A trace from another program needs only enters and exits.
func Example() {
	const search = `{"format":"treeviz-trace","version":1}
{"event":"enter","turn":"max","children":2}
{"event":"enter","child":1}
{"event":"exit","value":3}
{"event":"enter","child":2,"turn":"min","children":2}
{"event":"enter","child":1}
{"event":"exit","value":2}
{"event":"exit","value":2}
{"event":"exit","value":3}`

	figure, err := render.New(render.Options{NoFooter: true})
	if err != nil {
		log.Fatal(err)
	}
	if err := trace.Read(strings.NewReader(search), figure); err != nil {
		log.Fatal(err)
	}
	if err := figure.Write(os.Stdout, render.Text); err != nil {
		log.Fatal(err)
	}
	// Output:
	// △ MAX 3
	// ┝━━ 3
	// └── ▽ MIN ≤2  2 ≤ α = 3
	//     ├── 2
	//     └╌╫ ?  pruned
}
