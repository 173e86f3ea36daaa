package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestSample(t *testing.T)    { clitest.Sample(t, puzzle, sample, clitest.Answers(10, 36)) }
func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2021-12") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2021-12") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func TestLinksGoBothWaysAndCountOnce(t *testing.T) {
	const turned = "A-start\nb-start\nc-A\nb-A\nd-b\nend-A\nend-b\n"
	clitest.Solves(t, puzzle, turned, clitest.Answers(10, 36))
	clitest.Solves(t, puzzle, turned+"\n"+sample, clitest.Answers(10, 36))
}

func TestNoPath(t *testing.T) { clitest.Solves(t, puzzle, "start-a\nb-end", clitest.Answers(0, 0)) }

// B and C are linked, but no path that enters them can come back through start.
func TestList(t *testing.T) {
	clitest.Solves(t, puzzle, "start-B\nB-C\nstart-a\na-D\na-end", clitest.Answers(1, 2)+`
paths of part 1:
start,a,end

paths of part 2:
start,a,D,a,end
start,a,end
`, "-list")
}

func TestListingAgreesWithCounting(t *testing.T) {
	names := strings.Fields("start end a b c d E F")
	r := rand.New(rand.NewPCG(20, 21))
	compared := 0
	for range 150 {
		var lines []string
		for range 11 {
			pair := r.Perm(len(names))
			lines = append(lines, names[pair[0]]+"-"+names[pair[1]])
		}
		c, err := parse(lines)
		if err != nil {
			continue // no start or no end
		}
		for _, spare := range []bool{false, true} {
			want, err := c.count(t.Context(), spare)
			if err != nil {
				continue // endless
			}
			listed := map[string]bool{}
			for path, err := range c.paths(spare).All(t.Context()) {
				key := strings.Join(path.Nodes, ",")
				if err != nil || listed[key] {
					t.Fatalf("%v: %q twice, or %v", lines, key, err)
				}
				listed[key] = true
			}
			if compared++; int64(len(listed)) != want.Int64() {
				t.Fatalf("%v, spare %t: listed %d, counted %v", lines, spare, len(listed), want)
			}
		}
	}
	if compared < 100 {
		t.Errorf("only %d comparisons", compared)
	}
}

// corridor returns n caves in a row, from start to end.
func corridor(n int) string {
	links := "start"
	for i := range n - 2 {
		links += fmt.Sprintf("-c%d\nc%[1]d", i)
	}
	return links + "-end"
}

func TestMostCaves(t *testing.T) {
	clitest.Solves(t, puzzle, corridor(maxCaves), clitest.Answers(1, 1))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "start-a\na end", Line: 2, Cause: "as in start-A"},
		{Input: "start-a-end", Line: 1, Cause: "two different caves"},
		{Input: "start-", Line: 1, Cause: "two different caves"},
		{Input: "start-Ab\nAb-end", Line: 1, Cause: "in one case"},
		{Input: "start-end\na-a", Line: 2, Cause: "two different caves"},
		{Input: "a-end", Cause: "no cave is named start"},
		{Input: "start-END", Cause: "no cave is named end"},
		{Input: corridor(maxCaves + 1), Line: maxCaves, Cause: "more than 64 caves"},
		{Input: "start-A\nA-B\nB-end", Cause: `part 1: endless paths: the big caves "A" and "B" are linked`},
		{Input: "start-a\na-end\na-B\nB-C", Cause: `part 2: endless paths: the big caves "B" and "C"`, Stdout: "part 1: 1\n"},
	})
}

// With 62 small caves all linked, the states would fill any memory.
func TestTooManyStates(t *testing.T) {
	defer func(n int) { maxLinks = n }(maxLinks)
	maxLinks = 1000
	var input strings.Builder
	input.WriteString("start-c0\nend-c1\n")
	for a := range maxCaves - 2 {
		for b := range a {
			fmt.Fprintf(&input, "c%d-c%d\n", a, b)
		}
	}
	clitest.Refuses(t, puzzle, []clitest.Bad{{Input: input.String(), Cause: "too many sets"}})
}
