// Monkeys solves Advent of Code 2022, day 11: which monkeys handle the most items.
//
// Items never affect each other. Modulo the divisors' least common multiple, one
// item has only so many states, and soon repeats. So part 2 follows each item
// round its own short cycle, and 10^12 rounds take no longer than 10^4.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/sim"
)

type monkey struct {
	line            int // of its heading
	items           []uint64
	multiplies      bool // or else adds
	operandIsOld    bool
	operand         uint64
	divisor         uint64
	ifTrue, ifFalse int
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
func part1(troop []monkey) (*big.Int, error) {
	var err error
	game := sim.NewExchange(len(troop), func(i int, old uint64, throw func(int, uint64)) {
		hi, worry := troop[i].inspect(old)
		if hi != 0 {
			err = cmp.Or(err, troop[i].errorf(operationLine, "a worry level of %d overflows 64 bits here", old))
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
			return nil, m.errorf(testLine, "the divisors' least common multiple overflows 64 bits")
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
				err = m.errorf(itemsLine, "item %d: %w", worry, err)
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

type item struct {
	holder int
	worry  uint64
}

// A tracker follows items through part 2, one at a time.
type tracker struct {
	troop   []monkey
	modulus uint64
	throws  int
}

// follow returns how often each monkey handles the item in the given rounds.
func (t *tracker) follow(ctx context.Context, it item, rounds int64) ([]int64, error) {
	handled := make([]int64, len(t.troop))
	played, weight := int64(0), int64(1)
	round := func() {
		// The item's round lasts until it is thrown to a monkey whose turn is over.
		for from := -1; it.holder > from; t.throws++ {
			from = it.holder
			handled[from] += weight
			m := &t.troop[from]
			hi, lo := m.inspect(it.worry)
			it.worry = bits.Rem64(hi, lo, t.modulus)
			it.holder = m.target(it.worry)
		}
		played++
	}
	// Past a limit the item stays put, and Skip stops at that repeat.
	var tooLong error
	step := func() {
		if played >= maxItemRounds || t.throws > maxThrows {
			tooLong = errNoRepeat
			return
		}
		round()
	}
	cycle, err := sim.Skip(ctx, rounds, step, func() item { return it })
	if err := cmp.Or(tooLong, err); err != nil {
		return nil, err
	}
	// What Skip left out is whole periods. Play one, and count it for them all.
	if played < rounds {
		weight = (rounds - played) / cycle.Period
		for range cycle.Period {
			round()
		}
	}
	return handled, nil
}

// A large modulus can make cycles too long to follow. These limits keep a run to
// a few seconds and a few hundred megabytes.
const (
	maxItemRounds = 10_000_000
	maxThrows     = 100_000_000 // for all items together
)

var errNoRepeat = errors.New("the items take too long to repeat; use fewer -rounds or smaller divisors")

// The lines of a monkey, counted from its heading.
const (
	headingLine = iota
	itemsLine
	operationLine
	testLine
	trueLine
	falseLine
)

// errorf blames one of m's lines.
func (m *monkey) errorf(line int, format string, args ...any) error {
	return &graph.ParseError{Line: m.line + line, Err: fmt.Errorf(format, args...)}
}
