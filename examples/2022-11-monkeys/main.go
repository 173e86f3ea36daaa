// Monkeys solves Advent of Code 2022, day 11: which monkeys handle the most items.
//
// Items never affect each other. Modulo the divisors' least common multiple, one
// item has only so many states, and soon repeats. So part 2 follows each item
// round its own short cycle, and 10^12 rounds take no longer than 10^4.
package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"flag"
	"math/big"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/sim"
)

const about = `The input describes monkeys, six lines each: the worry levels of the items it holds,
how it changes one, and the test that decides where it throws it. Each answer is
the product of the two highest counts of items handled. Part 1 plays 20 rounds and
divides worry by 3 before each test. Part 2 plays -rounds, and does not divide.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	rounds := flags.Int64("rounds", 10_000, "play `N` rounds in part 2; 1000000000000 is no slower")
	return cli.Puzzle[[]monkey, *big.Int, *big.Int]{
		Name: "2022-11-monkeys", About: about, Sample: sample,
		Check: func() error {
			if *rounds < 0 {
				return errors.New("-rounds must not be negative")
			}
			return nil
		},
		Parse: parse, Part1: part1,
		Part2: func(ctx context.Context, troop []monkey) (*big.Int, error) { return part2(ctx, troop, *rounds) },
	}
}

// inspect returns the new worry level in 128 bits, where it cannot overflow.
func (m *monkey) inspect(old uint64) (hi, lo uint64) {
	operand := m.operand
	if m.operandIsOld {
		operand = old
	}
	if m.multiplies {
		return bits.Mul64(old, operand)
	}
	lo, hi = bits.Add64(old, operand, 0)
	return hi, lo
}

func (m *monkey) target(worry uint64) int {
	if worry%m.divisor == 0 {
		return m.ifTrue
	}
	return m.ifFalse
}

// business multiplies the two highest counts.
func business(counts []*big.Int) *big.Int {
	slices.SortFunc(counts, func(a, b *big.Int) int { return b.Cmp(a) })
	return new(big.Int).Mul(counts[0], counts[1])
}

// part1 needs whole worry levels: dividing by 3 does not respect a modulus.
func part1(_ context.Context, troop []monkey) (*big.Int, error) {
	var err error
	game := sim.NewExchange(len(troop), func(i int, old uint64, throw func(int, uint64)) {
		hi, worry := troop[i].inspect(old)
		if hi != 0 {
			err = cmp.Or(err, text.Errorf(troop[i].line+operationLine, "a worry level of %d overflows 64 bits here", old))
			return
		}
		throw(troop[i].target(worry/3), worry/3)
	})
	for i, m := range troop {
		for _, worry := range m.items {
			game.Send(i, worry)
		}
	}
	for range 20 {
		game.Step()
	}
	counts := make([]*big.Int, len(troop))
	for i := range counts {
		counts[i] = big.NewInt(game.Handled(i))
	}
	return business(counts), err
}

func part2(ctx context.Context, troop []monkey, rounds int64) (*big.Int, error) {
	t := tracker{troop: troop, modulus: 1}
	for _, m := range troop {
		var err error
		if t.modulus, err = sim.LCM(t.modulus, m.divisor); err != nil {
			return nil, text.Errorf(m.line+testLine, "the divisors' least common multiple overflows 64 bits")
		}
	}
	counts := make([]*big.Int, len(troop))
	for i := range counts {
		counts[i] = new(big.Int)
	}
	for i, m := range troop {
		for _, worry := range m.items {
			handled, err := t.follow(ctx, item{i, worry}, rounds)
			if errors.Is(err, errNoRepeat) {
				err = text.Errorf(m.line+itemsLine, "item %d: %w", worry, err)
			}
			if err != nil {
				return nil, err
			}
			for j, n := range handled {
				counts[j].Add(counts[j], big.NewInt(n))
			}
		}
	}
	return business(counts), nil
}
