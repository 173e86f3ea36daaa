package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

const ramp = "bcdefghijklmnopqrstuvwxy"

// naive lowers each cell's distance to E until none changes. It returns what
// should be printed, which leaves out a part that has no route.
func naive(input string) string {
	const far = 1 << 30
	rows := strings.Fields(input)
	width, cells := len(rows[0]), strings.Join(rows, "")
	heights := strings.NewReplacer("S", "a", "E", "z").Replace(cells)
	distance := make([]int, len(cells))
	for i := range distance {
		distance[i] = far
	}
	distance[strings.Index(cells, "E")] = 0
	lowest := far
	for changed := true; changed; {
		changed = false
		for i := range cells {
			for _, j := range []int{i - 1, i + 1, i - width, i + width} {
				adjacent := 0 <= j && j < len(cells) && (i/width == j/width || i%width == j%width)
				if adjacent && heights[j] <= heights[i]+1 && distance[j]+1 < distance[i] {
					distance[i], changed = distance[j]+1, true
				}
			}
			if heights[i] == 'a' {
				lowest = min(lowest, distance[i])
			}
		}
	}
	var want string
	for line := range strings.Lines(clitest.Answers(distance[strings.Index(cells, "S")], lowest)) {
		if !strings.Contains(line, strconv.Itoa(far)) {
			want += line
		}
	}
	return want
}

// The sample's route drops by more than 1, and its top right corner is a pit of a's.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, naive(sample)) }

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-12") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-12") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

// Each map is a slope with rocks and holes, which may cut off S or every start.
func TestRandomSlopes(t *testing.T) {
	rng := rand.New(rand.NewPCG(12, 12))
	const row = "aaa" + ramp + "zz\n"
	solved := 0
	for range 100 {
		cells := []byte(strings.Repeat(row, 6))
		for range 25 {
			if i := rng.IntN(len(cells)); cells[i] != '\n' {
				cells[i] = 'a' + byte(rng.IntN(26))
			}
		}
		cells[rng.IntN(6)*len(row)] = 'S'
		cells[rng.IntN(6)*len(row)+len(row)-2] = 'E'
		want := naive(string(cells))
		got := clitest.Run(t, puzzle, string(cells), "-")
		if got.Stdout != want || (got.Status == 0) != strings.HasPrefix(want, "part 1") {
			t.Fatalf("map:\n%sgot %#v, want %q", cells, got, want)
		}
		if got.Status == 0 {
			solved++
		}
	}
	if solved < 20 || solved == 100 {
		t.Errorf("%d of 100 maps have a route: want a mixture", solved)
	}
}

func TestMarksHaveHeights(t *testing.T) {
	clitest.Solves(t, puzzle, "S"+ramp+"E", clitest.Answers(25, 25))
}

func TestCancel(t *testing.T) {
	h, err := parse(strings.Fields(sample))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for i, part := range []func(context.Context, hills) (int, error){part1, part2} {
		if _, err := part(ctx, h); !errors.Is(err, context.Canceled) {
			t.Errorf("part %d: got %v, want cancellation", i+1, err)
		}
	}
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "Sab\na1E", Line: 2, Cause: "got '1'"},
		{Input: "Sab\nabc\naE", Line: 3, Cause: "row"},
		{Input: "abE", Cause: "no S"},
		{Input: "Sab", Cause: "no E"},
		{Input: "SaE\naSa", Line: 2, Cause: "column 2: a second S"},
		{Input: "SaE\naaE", Line: 2, Cause: "column 3: a second E"},
		{Input: "S" + ramp[:len(ramp)-1] + "E", Cause: "no path"},
		{Input: "Sca" + ramp + "E", Cause: "part 1: climbing to E", Stdout: "part 2: 25\n"},
	})
}

func TestTooManyCells(t *testing.T) {
	row := strings.Repeat("a", maxCells/2-1)
	if _, err := parse([]string{"S" + row, "E" + row, "a"}); err == nil || err.Error() != "line 3: more than 10000000 cells" {
		t.Errorf("got %v, want the limit on cells", err)
	}
}
