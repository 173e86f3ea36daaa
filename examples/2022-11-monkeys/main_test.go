package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
	"github.com/frontier/frontier/sim"
)

func TestData(t *testing.T)      { clitest.Data(t, puzzle, "2022-11") }
func BenchmarkData(b *testing.B) { clitest.Benchmark(b, puzzle, "2022-11") }
func FuzzPuzzle(f *testing.F)    { clitest.Fuzz(f, puzzle, sample) }

// In the sample's part 1 worry reaches 56 bits, and a modulus changes the answer.
// Two divisors share a factor.
func TestSample(t *testing.T) {
	clitest.Sample(t, puzzle, sample, clitest.Answers(41400, int64(19594120425)))
}

func describe(number int, items, operation string, divisor int64, ifTrue, ifFalse int) string {
	return fmt.Sprintf("Monkey %d:\nStarting items: %s\nOperation: new = old %s\nTest: divisible by %d\n"+
		"If true: throw to monkey %d\nIf false: throw to monkey %d\n\n", number, items, operation, divisor, ifTrue, ifFalse)
}

// In a pair, each monkey handles each item once a round.
func pair(items, operation string, divisor0, divisor1 int64) string {
	return describe(0, items, operation, divisor0, 1, 1) + describe(1, "", "+ 0", divisor1, 0, 0)
}

func TestRounds(t *testing.T) {
	input := pair("5, 6, 7", "+ 1", 3, 5)
	clitest.Solves(t, puzzle, input, clitest.Answers(60*60, 0), "-rounds", "0")
	clitest.Solves(t, puzzle, input, clitest.Answers(60*60, "9"+strings.Repeat("0", 24)), "-rounds", "1000000000000")
	clitest.Solves(t, puzzle, input, clitest.Answers(60*60, "729"+strings.Repeat("0", 36)), "-rounds", "9000000000000000000")
	if got := clitest.Run(t, puzzle, "", "-rounds", "-1"); got.Status != 2 {
		t.Errorf("-rounds -1: got %#v, want status 2", got)
	}
}

// plainPart2 plays every round, in big integers, modulo the divisors' product.
func plainPart2(troop []monkey, operations []string, rounds int) *big.Int {
	wide := func(n uint64) *big.Int { return new(big.Int).SetUint64(n) }
	modulus, held, counts := wide(1), make([][]*big.Int, len(troop)), make([]big.Int, len(troop))
	for i, m := range troop {
		modulus.Mul(modulus, wide(m.divisor))
		for _, worry := range m.items {
			held[i] = append(held[i], wide(worry))
		}
	}
	for turn := range rounds * len(troop) {
		i := turn % len(troop)
		m := troop[i]
		for _, worry := range held[i] {
			operand, apply, to := worry, worry.Add, m.ifFalse
			if n, ok := new(big.Int).SetString(operations[i][2:], 10); ok {
				operand = n
			}
			if operations[i][0] == '*' {
				apply = worry.Mul
			}
			apply(worry, operand).Mod(worry, modulus)
			if new(big.Int).Mod(worry, wide(m.divisor)).Sign() == 0 {
				to = m.ifTrue
			}
			held[to] = append(held[to], worry)
			counts[i].Add(&counts[i], wide(1))
		}
		held[i] = nil
	}
	return business(counts)
}

func TestPart2AgreesWithPlainPlay(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 2022))
	for trial := range 150 {
		troop := make([]monkey, 2+r.IntN(5))
		operations := make([]string, len(troop))
		for i := range troop {
			other := func() int { return (i + 1 + r.IntN(len(troop)-1)) % len(troop) }
			operations[i] = []string{"+ ", "* "}[r.IntN(2)] + []string{"old", fmt.Sprint(r.IntN(20))}[min(r.IntN(4), 1)]
			inspect, err := parseOperation(operations[i])
			if err != nil {
				t.Fatal(err)
			}
			troop[i] = monkey{
				items: []uint64{r.Uint64N(100), r.Uint64() >> 1}, divisor: 1 + r.Uint64N(7),
				inspect: inspect, ifTrue: other(), ifFalse: other(),
			}
		}
		if trial%2 == 0 { // a modulus whose square is far beyond 64 bits
			troop[0].divisor = 1<<55 - 55
		}
		rounds := r.IntN(150)
		got, err := part2(t.Context(), troop, int64(rounds), sim.Skip)
		if want := plainPart2(troop, operations, rounds); err != nil || got.Cmp(want) != 0 {
			t.Fatalf("%d rounds of %+v with %q: got %v, %v, want %v", rounds, troop, operations, got, err, want)
		}
	}
}

func TestPart2Stops(t *testing.T) {
	input := pair("7", "+ 1", 1<<60, 1)
	for _, limit := range []*int{&maxItemRounds, &maxThrows} {
		usual := *limit
		*limit = 1000
		clitest.Refuses(t, puzzle, []clitest.Bad{{Input: input, Line: 2, Cause: "item 7: the items take too long", Stdout: "part 1: 400\n"}})
		*limit = usual
	}
	n, err := parse(strings.Split(input, "\n"))
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := checkedPart2(ctx, n, 1e12); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want cancellation", err)
	}
}

func TestBadInput(t *testing.T) {
	good := pair("5", "+ 1", 3, 5)
	var crowd strings.Builder
	for i := range maxMonkeys + 1 {
		crowd.WriteString(describe(i, "", "+ 1", 2, i+1, i+1))
	}
	clitest.Refuses(t, puzzle, []clitest.Bad{
		{Input: describe(1, "5", "+ 1", 3, 0, 0), Line: 1, Cause: `want "Monkey 0:"`},
		{Input: good + describe(2, "5", "+ 1", 3, 0, 3), Line: 20, Cause: "no monkey 3"},
		{Input: good + describe(2, "5", "+ 1", 3, 2, 0), Line: 19, Cause: "throws to itself"},
		{Input: good + describe(2, "5", "+ 1", 3, -1, 0), Line: 19, Cause: "from 0 to"},
		{Input: good + "Monkey 2:\nStarting items: 1", Line: 16, Cause: "ends here"},
		{Input: good + "Monkey 2:\nTest: divisible by 2", Line: 16, Cause: "Starting items"},
		{Input: pair("5", "+ 1", 0, 5), Line: 4, Cause: "from 1 to"},
		{Input: pair("5", "/ 2", 3, 5), Line: 3, Cause: "want + or *"},
		{Input: pair("5", "* new", 3, 5), Line: 3, Cause: "whole number"},
		{Input: pair("5 6", "+ 1", 3, 5), Line: 2, Cause: "whole number"},
		{Input: pair("-5", "+ 1", 3, 5), Line: 2, Cause: "from 0 to"},
		{Input: pair(strings.Repeat("1,", maxItems)+"1", "+ 1", 3, 5), Line: 1, Cause: "too many"},
		{Input: crowd.String(), Line: 7*maxMonkeys + 1, Cause: "too many"},
		{Input: pair("99", "* old", 3, 5), Line: 3, Cause: "overflows", Stdout: "part 2: 100000000\n"},
		{Input: pair("5", "+ 1", 1<<40, 1<<40-1), Line: 11, Cause: "least common multiple", Stdout: "part 1: 400\n"},
	})
}
