package main

import (
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// scores gives both parts' score for every round, as shape plus outcome.
var scores = map[string][2]int{
	"A X": {1 + 3, 3 + 0}, "A Y": {2 + 6, 1 + 3}, "A Z": {3 + 0, 2 + 6},
	"B X": {1 + 0, 1 + 0}, "B Y": {2 + 3, 2 + 3}, "B Z": {3 + 6, 3 + 6},
	"C X": {1 + 6, 2 + 0}, "C Y": {2 + 0, 3 + 3}, "C Z": {3 + 3, 1 + 6},
}

func TestSample(t *testing.T) {
	var total1, total2 int
	for round, score := range scores {
		n := strings.Count(sample, round)
		if n == 0 {
			t.Errorf("the sample lacks %s", round)
		}
		total1 += n * score[0]
		total2 += n * score[1]
	}
	clitest.Sample(t, puzzle, sample, clitest.Answers(total1, total2))
}

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-02") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-02") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestEveryRound(t *testing.T) {
	for round, score := range scores {
		clitest.Solves(t, puzzle, round, clitest.Answers(score[0], score[1]))
	}
}

func TestBlankLinesAreSkipped(t *testing.T) {
	clitest.Solves(t, puzzle, "A X\n \nB X", clitest.Answers(4+1, 3+1))
}

func TestBadInput(t *testing.T) {
	const cause = "want A, B or C and then X, Y or Z"
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "A X\nD X", Line: 2, Cause: cause},
		{Input: "A W", Line: 1, Cause: cause},
		{Input: "AB X", Line: 1, Cause: cause},
		{Input: "A X Y", Line: 1, Cause: cause},
		{Input: "A X\nB", Line: 2, Cause: cause},
	})
}
