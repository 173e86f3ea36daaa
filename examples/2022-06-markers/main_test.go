package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// naive sorts every window to look for a repeat. It returns 0 if all have one.
func naive(signal string, size int) int {
	for end := size; end <= len(signal); end++ {
		window := []byte(signal[end-size : end])
		slices.Sort(window)
		if len(slices.Compact(window)) == size {
			return end
		}
	}
	return 0
}

// The sample opens with "abba", where a careless start moves backward.
func TestSample(t *testing.T) {
	signal := strings.TrimSpace(sample)
	clitest.Sample(t, puzzle, sample, clitest.Answers(naive(signal, 4), naive(signal, 14)))
}

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-06") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-06") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestRandomSignals(t *testing.T) {
	rng := rand.New(rand.NewPCG(6, 6))
	for range 2000 {
		letters, size := make([]byte, rng.IntN(30)), 1+rng.IntN(7)
		for i := range letters {
			letters[i] = 'z' - byte(rng.IntN(8))
		}
		want := naive(string(letters), size)
		if got, err := marker(string(letters), size); got != want || (err != nil) != (want == 0) {
			t.Fatalf("marker(%q, %d) = %d, %v, want %d", letters, size, got, err, want)
		}
	}
}

func TestLongLine(t *testing.T) {
	const n = 100_000
	clitest.Solves(t, puzzle, strings.Repeat("a", n)+"bcdefghijklmn", clitest.Answers(n+3, n+13))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "abc def", Line: 1, Cause: "' ' in column 4"},
		{Input: "abcd\nefgh", Line: 2, Cause: "want one line"},
		{Input: "abcabc", Cause: "part 1: no 4 letters"},
		{Input: "aabcd", Cause: "part 2: no 14 letters", Stdout: "part 1: 5\n"},
	})
}
