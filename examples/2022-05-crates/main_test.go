package main

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// naive answers by carrying every crate. Stacks read from the bottom up.
func naive(stacks []string, moves []move) string {
	one, all := slices.Clone(stacks), slices.Clone(stacks)
	carry := func(s []string, n int, m move) {
		cut := len(s[m.from]) - n
		load := s[m.from][cut:]
		s[m.from] = s[m.from][:cut]
		s[m.to] += load
	}
	for _, m := range moves {
		for range m.count {
			carry(one, 1, m)
		}
		carry(all, m.count, m)
	}
	var top1, top2 string
	for s := range stacks {
		if n := len(one[s]); n > 0 {
			top1 += one[s][n-1:]
			top2 += all[s][n-1:]
		}
	}
	return clitest.Answers(top1, top2)
}

// write returns the input that describes stacks and moves.
func write(stacks []string, moves []move) string {
	var b strings.Builder
	tallest := slices.MaxFunc(stacks, func(a, b string) int { return len(a) - len(b) })
	for level := len(tallest) - 1; level >= 0; level-- {
		for _, stack := range stacks {
			if level < len(stack) {
				fmt.Fprintf(&b, "[%c] ", stack[level])
			} else {
				b.WriteString("    ")
			}
		}
		b.WriteString("\n")
	}
	for s := range stacks {
		fmt.Fprintf(&b, "%2d  ", s+1)
	}
	b.WriteString("\n\n")
	for _, m := range moves {
		fmt.Fprintf(&b, "move %d from %d to %d\n", m.count, m.from+1, m.to+1)
	}
	return b.String()
}

// The sample starts with spaces and ends no line with one. It has eleven
// stacks, one of them empty, and a two-digit count.
func TestSample(t *testing.T) {
	stacks := []string{"F", "RAB", "OCDEGHIJKLMN", "", "PQ", "S", "TUV", "W", "XY", "Z", "EA"}
	moves := []move{{11, 2, 9}, {2, 1, 3}, {3, 9, 10}, {1, 4, 0}, {2, 6, 6}, {4, 10, 5}, {2, 6, 8}}
	clitest.Sample(t, puzzle, sample, naive(stacks, moves))
}

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-05") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-05") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestRandomPlans(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 300 {
		stacks := make([]string, 1+rng.IntN(12))
		heights := make([]int, len(stacks))
		for c := 'A'; c <= 'Z'; c++ {
			s := rng.IntN(len(stacks))
			stacks[s] += string(c)
			heights[s]++
		}
		moves := make([]move, rng.IntN(30))
		for i := range moves {
			from, to := rng.IntN(len(stacks)), rng.IntN(len(stacks))
			moves[i] = move{rng.IntN(heights[from] + 1), from, to}
			heights[from] -= moves[i].count
			heights[to] += moves[i].count
		}
		clitest.Solves(t, puzzle, write(stacks, moves), naive(stacks, moves))
	}
}

// An odd number of moves of a whole stack flips it in part 1 and not in part 2.
func TestHugeMoves(t *testing.T) {
	const height = 50_000
	input := "[T]\n" + strings.Repeat("[M]\n", height-2) + "[B]\n 1   2\n\n" +
		strings.Repeat("move 50000 from 1 to 2\nmove 50000 from 2 to 1\n", 20_000) + "move 50000 from 1 to 2\n"
	clitest.Solves(t, puzzle, input, clitest.Answers("B", "T"))
}

func TestBadInput(t *testing.T) {
	const drawing = "[A]\n[B] [C]\n 1   2\n\n"
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "move 1 from 1 to 2", Line: 1, Cause: "want a row of crates"},
		{Input: "[A]\n[B]", Line: 2, Cause: "numbers below this row"},
		{Input: "[A]\n\nmove 1 from 1 to 1", Line: 2, Cause: "numbered from 1"},
		{Input: "[A] [B]\n 1   3", Line: 2, Cause: "numbered from 1"},
		{Input: write(slices.Repeat([]string{"A"}, maxStacks+1), nil), Line: 2, Cause: "at most 999"},
		{Input: "[A]  [B]\n 1   2", Line: 1, Cause: "in column 5"},
		{Input: "[A] [?]\n 1   2", Line: 1, Cause: "in column 5"},
		{Input: "[A] [B]\n 1", Line: 1, Cause: "past the last stack"},
		{Input: "    [A]\n[B]\n 1   2", Line: 1, Cause: "rests on nothing"},
		{Input: drawing + "move 1 from 1", Line: 5, Cause: "move N from A to B"},
		{Input: drawing + "move 1 from 0 to 2", Line: 5, Cause: "no such stack"},
		{Input: drawing + "move 1 from 1 to 3", Line: 5, Cause: "no such stack"},
		{Input: drawing + "move -1 from 1 to 2", Line: 5, Cause: "from 0 to"},
		{Input: drawing + "move 99999999999999999999 from 1 to 2", Line: 5, Cause: "from 0 to"},
		{Input: drawing + "move 1 from 2 to 1\nmove 1 from 2 to 1", Line: 6, Cause: "stack 2, which holds 0"},
	})
}
