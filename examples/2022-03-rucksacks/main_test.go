package main

import (
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// shared adds up the priorities of the letters that are in every part.
func shared(parts ...string) (total int) {
letters:
	for i, c := range "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ" {
		for _, part := range parts {
			if !strings.ContainsRune(part, c) {
				continue letters
			}
		}
		total += i + 1
	}
	return total
}

// The sample has both ends of both alphabets, and a shared letter that repeats.
func TestSample(t *testing.T) {
	var total1, total2 int
	lines := strings.Fields(sample)
	for i, line := range lines {
		total1 += shared(line[:len(line)/2], line[len(line)/2:])
		if i%3 == 0 {
			total2 += shared(lines[i : i+3]...)
		}
	}
	clitest.Sample(t, puzzle, sample, clitest.Answers(total1, total2))
}

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-03") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-03") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestBlankLinesAreSkipped(t *testing.T) {
	clitest.Solves(t, puzzle, "bb\n \nbb\nbb", clitest.Answers(6, 2))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "aa\nab1a", Line: 2, Cause: "'1' in column 3"},
		{Input: "éé", Line: 1, Cause: "only letters"},
		{Input: "aba", Line: 1, Cause: "got 3 letters"},
		{Input: "aa\nab\naa", Line: 2, Cause: "halves share 0", Stdout: "part 2: 1\n"},
		{Input: "aa\naa\nabab", Line: 3, Cause: "halves share 2", Stdout: "part 2: 1\n"},
		{Input: "aa\nbb\ncc", Line: 1, Cause: "next two share 0", Stdout: "part 1: 6\n"},
		{Input: "aa\naa\naa\n\nbb", Line: 5, Cause: "1 of its 3", Stdout: "part 1: 5\n"},
	})
}
