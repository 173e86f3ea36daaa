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
	clitest.Solves(t, puzzle, "L 12\nU 1", clitest.Answers(12, 4)+"H............\n.ooooooooT###\n", "-show")
	clitest.Solves(t, puzzle, "R 0", clitest.Answers(1, 1)+"H\n", "-show")
}

func TestDrawCancel(t *testing.T) {
	in, err := parse(strings.Split(strings.TrimSpace(sample), "\n"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := draw(ctx, in, func(*render.Picture) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
}
