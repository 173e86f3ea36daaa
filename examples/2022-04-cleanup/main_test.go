package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// naive answers by trying every number in the first range.
func naive(t *testing.T, input string) string {
	var inside, overlap int
	for _, line := range strings.Fields(input) {
		var a, b, c, d, shared int
		if _, err := fmt.Sscanf(line, "%d-%d,%d-%d", &a, &b, &c, &d); err != nil {
			t.Fatal(err)
		}
		for n := a; n <= b; n++ {
			if c <= n && n <= d {
				shared++
			}
		}
		if shared == b-a+1 || shared == d-c+1 {
			inside++
		}
		if shared > 0 {
			overlap++
		}
	}
	return clitest.Answers(inside, overlap)
}

// The sample has numbers that sort differently as text, and a pair of identical ranges.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, naive(t, sample)) }

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-04") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-04") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestEverySmallPair(t *testing.T) {
	spans := strings.Fields("8-8 8-9 8-10 8-11 9-9 9-10 9-11 10-10 10-11 11-11")
	for _, a := range spans {
		for _, b := range spans {
			clitest.Solves(t, puzzle, a+","+b, naive(t, a+","+b))
		}
	}
}

func TestHugeRanges(t *testing.T) {
	clitest.Solves(t, puzzle, "0-9223372036854775807,5-5000000000", clitest.Answers(1, 1))
}

func TestBlankLinesAreSkipped(t *testing.T) {
	clitest.Solves(t, puzzle, "1-4,2-3\n \n1-2,2-3", clitest.Answers(1, 2))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "1-2,3-4\n1-2", Line: 2, Cause: "want two ranges"},
		{Input: "1-2,3", Line: 1, Cause: "want a range"},
		{Input: "x-2,3-4", Line: 1, Cause: `whole number, got "x"`},
		{Input: "1-2,3-4,5-6", Line: 1, Cause: "whole number"},
		{Input: "1-2,9-4", Line: 1, Cause: "9-4 runs backward"},
		{Input: "1-2,3-9223372036854775808", Line: 1, Cause: "from 0 to"},
	})
}
