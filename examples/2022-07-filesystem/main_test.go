package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// naive keeps whole paths, and adds up the files under each directory's.
func naive(input string) string {
	cwd, dirs, files := "/", map[string]bool{"/": true}, map[string]int{}
	for line := range strings.Lines(input) {
		line = strings.TrimSpace(line)
		first, name, _ := strings.Cut(line, " ")
		if size, err := strconv.Atoi(first); err == nil {
			files[path.Join(cwd, name)] = size
		} else if first == "dir" {
			dirs[path.Join(cwd, name)] = true
		} else if name == "cd /" {
			cwd = "/"
		} else if name != "ls" {
			cwd = path.Join(cwd, name[len("cd "):])
			dirs[cwd] = true
		}
	}
	var sizes []int
	sum := 0
	for dir := range dirs {
		total := 0
		for file, size := range files {
			if dir == "/" || strings.HasPrefix(file, dir+"/") {
				total += size
			}
		}
		if sizes = append(sizes, total); total <= 100000 {
			sum += total
		}
	}
	slices.Sort(sizes)
	enough, _ := slices.BinarySearch(sizes, slices.Max(sizes)-40000000)
	return clitest.Answers(sum, sizes[enough])
}

// The sample repeats names, calls things cd, ls and dir, returns to the root,
// lists a directory twice and has sizes on both sides of 100000.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, naive(sample)) }

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-07") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-07") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestRandomTranscripts(t *testing.T) {
	rng := rand.New(rand.NewPCG(7, 7))
	commands := []string{"$ cd a", "$ cd b", "$ cd ab", "$ cd ..", "$ cd /", "$ ls\ndir a\ndir c"}
	for range 200 {
		var b strings.Builder
		for range 1 + rng.IntN(30) {
			size := []int{0, 30_000, 70_000, 6_000_000, 10_000_000}[rng.IntN(5)]
			fmt.Fprintf(&b, "%s\n$ ls\n%d f%[2]d\n", commands[rng.IntN(len(commands))], size)
		}
		clitest.Solves(t, puzzle, b.String(), naive(b.String()))
	}
}

// Directories of 1, 2, ... 100000 bytes lie one inside the next, beside a file
// that makes the 500th just enough.
func TestDeepTree(t *testing.T) {
	const depth = 100_000
	input := fmt.Sprintf("$ ls\n%d big\n", capacity-needed-depth+500) + strings.Repeat("$ cd a\n$ ls\n1 f\n", depth)
	clitest.Solves(t, puzzle, input, clitest.Answers(int64(depth*(depth+1)/2), 500))
}

func TestCancel(t *testing.T) {
	d, err := parse([]string{"$ cd a"})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for i, part := range []func(context.Context, *disk) (int64, error){part1, part2} {
		if _, err := part(ctx, d); !errors.Is(err, context.Canceled) {
			t.Errorf("part %d: got %v, want cancellation", i+1, err)
		}
	}
}

func TestBlankLinesAreSkipped(t *testing.T) {
	clitest.Solves(t, puzzle, "$ ls\n\n5 f\n \n6 g", clitest.Answers(11, 11))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "$ cd /\n$ rm a", Line: 2, Cause: `got "$ rm a"`},
		{Input: "$ ls -l", Line: 1, Cause: `got "$ ls -l"`},
		{Input: "$ ls\n$ cd a\n5 f", Line: 3, Cause: "what ls prints after it"},
		{Input: "$ ls\n5", Line: 2, Cause: `got "5"`},
		{Input: "$ cd", Line: 1, Cause: "plain name"},
		{Input: "$ cd a/b", Line: 1, Cause: "plain name"},
		{Input: "$ ls\ndir ..", Line: 2, Cause: "plain name"},
		{Input: "$ ls\nbig f", Line: 2, Cause: "whole number"},
		{Input: "$ ls\n-5 f", Line: 2, Cause: "from 0 to"},
		{Input: "$ ls\n5 f\n$ cd f", Line: 3, Cause: "both a file and a directory"},
		{Input: "$ ls\ndir f\n0 f", Line: 3, Cause: "both a file and a directory"},
		{Input: "$ ls\n5 f\n$ ls\n6 f", Line: 4, Cause: "before with size 5"},
		{Input: "$ ls\n9223372036854775807 f\n$ cd a\n$ ls\n1 g", Line: 5, Cause: "overflows"},
	})
}
