package main

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
	"github.com/frontier/frontier/grid/render"
)

func TestShow(t *testing.T) {
	const plain = "aaaaaaaaaaaaaaaaaaaaaaaaaa\n"
	want := clitest.Answers(25, 25) + "S" + strings.Repeat(">", 24) + "E\n" + plain
	clitest.Solves(t, puzzle, "S"+ramp+"E\n"+plain, want, "-show")
}

// This is the map in the README's picture.
func TestMountain(t *testing.T) {
	mountain, err := os.ReadFile("testdata/mountain.txt")
	if err != nil {
		t.Fatal(err)
	}
	clitest.Solves(t, puzzle, string(mountain), naive(string(mountain)))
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
