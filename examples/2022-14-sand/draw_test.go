package main

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
	"github.com/frontier/frontier/grid/render"
)

func TestShow(t *testing.T) {
	const ledge = "499,2->501,2"
	sky := func(width, rows int) string { return strings.Repeat(strings.Repeat(".", width)+"\n", rows) }
	answers := clitest.Answers(1, 12)
	clitest.Solves(t, puzzle, ledge, answers+sky(9, margin)+`....+....
....o....
...###...
`+sky(9, margin-1), "-show")
	clitest.Solves(t, puzzle, ledge, answers+sky(15, margin)+`.......+.......
......ooo......
.....o###o.....
....ooo.ooo....
###############
`+sky(15, margin-1), "-show", "-floor")
}

func TestDrawCancel(t *testing.T) {
	in, err := parse(strings.Split(strings.TrimSpace(sample), "\n"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := draw(ctx, in, false, func(*render.Picture) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
}
