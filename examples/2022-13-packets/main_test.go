package main

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

var token = regexp.MustCompile(`\[|\]|\d+`)

// naiveCompare works on the text, putting brackets round a number that meets a list.
func naiveCompare(left, right string) int {
	a, b := token.FindAllString(left, -1), token.FindAllString(right, -1)
	for len(a) > 0 {
		switch {
		case a[0] == b[0]:
			a, b = a[1:], b[1:]
		case a[0] == "]":
			return -1
		case b[0] == "]":
			return 1
		case a[0] == "[":
			b = append([]string{"[", b[0], "]"}, b[1:]...)
		case b[0] == "[":
			a = append([]string{"[", a[0], "]"}, a[1:]...)
		default:
			x, _ := strconv.Atoi(a[0])
			y, _ := strconv.Atoi(b[0])
			return x - y
		}
	}
	return 0
}

// naive answers by sorting.
func naive(input string) string {
	packets, sum := strings.Fields(input), 0
	for i := range len(packets) / 2 {
		if naiveCompare(packets[2*i], packets[2*i+1]) < 0 {
			sum += i + 1
		}
	}
	packets = append([]string{"[[2]]", "[[6]]"}, packets...)
	slices.SortStableFunc(packets, naiveCompare)
	return clitest.Answers(sum, (slices.Index(packets, "[[2]]")+1)*(slices.Index(packets, "[[6]]")+1))
}

// The sample sets 10 against 9, and has pairs that are decided only after a tie.
func TestSample(t *testing.T) { clitest.Sample(t, puzzle, sample, naive(sample)) }

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-13") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-13") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

func randomList(rng *rand.Rand, depth int) string {
	items := make([]string, rng.IntN(3))
	for i := range items {
		if depth > 0 && rng.IntN(2) == 0 {
			items[i] = randomList(rng, depth-1)
		} else {
			items[i] = strconv.Itoa(2 + 4*rng.IntN(3))
		}
	}
	return "[" + strings.Join(items, ",") + "]"
}

func TestRandomPackets(t *testing.T) {
	rng := rand.New(rand.NewPCG(13, 13))
	for range 200 {
		var input string
		for range 1 + rng.IntN(5) {
			input += randomList(rng, 3) + "\n" + randomList(rng, 3) + "\n\n"
		}
		clitest.Solves(t, puzzle, input, naive(input))
	}
}

func nested(depth int) string { return strings.Repeat("[", depth) + "1" + strings.Repeat("]", depth) }

func TestAtTheLimits(t *testing.T) {
	clitest.Solves(t, puzzle, nested(maxDepth)+"\n[3]", clitest.Answers(1, 2*4))
	clitest.Solves(t, puzzle, "[999999999999998]\n[999999999999999]", clitest.Answers(1, 1*2))
}

func TestBadInput(t *testing.T) {
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: "[]\n" + nested(maxDepth+1), Line: 2, Cause: "more than 1000 deep"},
		{Input: "[1000000000000000]\n[]", Line: 1, Cause: "more than 15 digits"},
		{Input: "[]\n7", Line: 2, Cause: "'7' in column 1"},
		{Input: "[-1]\n[]", Line: 1, Cause: "'-' in column 2"},
		{Input: "[1.5]\n[]", Line: 1, Cause: "'.' in column 3"},
		{Input: "[1e3]\n[]", Line: 1, Cause: "'e' in column 3"},
		{Input: "[null]\n[]", Line: 1, Cause: "'n' in column 2"},
		{Input: "[{}]\n[]", Line: 1, Cause: "'{' in column 2"},
		{Input: "[]\n[[1]", Line: 2, Cause: "malformed"},
		{Input: "[1,]\n[]", Line: 1, Cause: "malformed"},
		{Input: "[][]\n[]", Line: 1, Cause: "malformed"},
		{Input: "[1]\n\n[2]", Line: 1, Cause: "no partner"},
		{Input: "[1]\n[2]\n\n[3]", Line: 4, Cause: "no partner"},
	})
}
