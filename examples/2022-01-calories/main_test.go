package main

import (
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// The sample's greatest group is its last, and the next two are equal.
func TestSample(t *testing.T) {
	clitest.Sample(t, puzzle, sample, clitest.Answers(2500+2600, (2500+2600)+4100+(3000+1100)))
}

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-01") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-01") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestSeveralBlankLinesMakeNoGroup(t *testing.T) {
	clitest.Solves(t, puzzle, "1\n\n\n\n2\n\n4", clitest.Answers(4, 7))
}

func TestGreatestTotals(t *testing.T) {
	const most = "3074457345618258602\n\n"
	clitest.Solves(t, puzzle, most+most+most, clitest.Answers(maxTotal, 3*maxTotal))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "1\n\n2x", Line: 3, Cause: "whole number"},
		{Input: "1\n-2", Line: 2, Cause: "from 0 to"},
		{Input: "99999999999999999999", Line: 1, Cause: "from 0 to"},
		{Input: "3074457345618258602\n1", Line: 2, Cause: "overflows"},
		{Input: "1\n\n\n2", Cause: "part 2: want at least 3 groups, got 2", Stdout: "part 1: 2\n"},
	})
}
