package main

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-14") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-14") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

// The sample is a cascade of trays, one drawn twice, and a ledge so deep that
// the sand of part 2 reaches x = -7.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, clitest.Answers(632, 286910)) }

// These trays cast shadows that make a Sierpiński triangle.
func TestSierpinski(t *testing.T) {
	want := clitest.Result{Stdout: clitest.Answers(23711, 94808)}
	if got := clitest.Run(t, puzzle, "", "testdata/sierpinski.txt"); got != want {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestSmallCaves(t *testing.T) {
	for _, c := range []struct {
		input        string
		part1, part2 int
	}{
		{"-7,3", 0, 5 * 5},                        // out of the sand's reach
		{"500,0", 0, 0},                           // on the source
		{"499,2->501,2", 1, 4*4 - 3 - 1},          // less the rock and its shadow
		{"490,3 -> 510,3", 3 * 3, 3 * 3},          // blocks the source with no floor
		{"500, 1 -> 500, 2 -> 500,1", 0, 4*4 - 2}, // drawn there and back
	} {
		clitest.Solves(t, puzzle, c.input, clitest.Answers(c.part1, c.part2))
	}
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := part2(ctx, cave{floor: maxY}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "1,1 -> 1,2\n1,1 -> 2,2", Line: 2, Cause: "neither level nor upright"},
		{Input: "1,1 ->", Line: 1, Cause: "want a point"},
		{Input: "1,1 1,2", Line: 1, Cause: "whole number"},
		{Input: "1,-1", Line: 1, Cause: "from 0 to"},
		{Input: "500,2000000000", Line: 1, Cause: "from 0 to"},
		{Input: "9223372036854775807,1", Line: 1, Cause: "want a number from"},
		{Input: strings.Repeat("-1000000,1 -> 1000000,1\n", 3), Line: 3, Cause: "add up to"},
	})
}
