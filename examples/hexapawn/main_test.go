package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/treeviz/minimax"
	"example.com/treeviz/trace"
)

func TestTheSecondPlayerWins(t *testing.T) {
	start := state{squares: [9]byte([]byte("bbb...www")), turn: trace.Max}
	got, err := minimax.Search(t.Context(), hexapawn{}, start, minimax.Options{Algorithm: minimax.Minimax})
	if err != nil || got.Value != -1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestTheProgramDrawsItsFigure(t *testing.T) {
	file := filepath.Join(t.TempDir(), "figure.svg")
	os.Args = []string{"hexapawn", file}
	main()
	if svg, err := os.ReadFile(file); err != nil || !strings.Contains(string(svg), ">bxa2</text>") || !strings.Contains(string(svg), "min-wins") {
		t.Errorf("%v\n%s", err, svg)
	}
}
