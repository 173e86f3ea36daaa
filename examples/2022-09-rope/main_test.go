package main

import (
	"context"
	"errors"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-09") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-09") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

// The sample circles the origin, through negative coordinates, and leaves knots
// two away on both axes. Snapping those into line would make part 2 111.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, clitest.Answers(200, 112)) }

func TestStraightLine(t *testing.T) {
	clitest.Solves(t, puzzle, "L 0", clitest.Answers(1, 1))
	clitest.Solves(t, puzzle, "L 600\nL\t400", clitest.Answers(1001-1, 1001-9))
}

func TestCancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := part2(ctx, []move{{steps: 1}}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "R 1\nX 2", Line: 2, Cause: "U, D, L or R"},
		{Input: "UD 2", Line: 1, Cause: "U, D, L or R"},
		{Input: "R", Line: 1, Cause: "number of steps"},
		{Input: "R 1 2", Line: 1, Cause: "number of steps"},
		{Input: "R 1\n\nR 1", Line: 2, Cause: "number of steps"},
		{Input: "R two", Line: 1, Cause: "whole number"},
		{Input: "R -1", Line: 1, Cause: "from 0 to"},
		{Input: "R 99999999999999999999", Line: 1, Cause: "from 0 to"},
		{Input: "R 3000000\nL 3000000", Line: 2, Cause: "add up to"},
	})
}
