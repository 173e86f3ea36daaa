// Monkeys solves Advent of Code 2022, day 11: which monkeys handle the most items.
//
// Items never affect each other. Modulo the divisors' least common multiple, one
// item has only so many states, and soon repeats. So part 2 follows each item
// round its own short cycle, and 10^12 rounds take no longer than 10^4.
package main

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/sim"
)

type monkey struct {
	items           []uint64
	inspect         func(old uint64) (hi, lo uint64) // the new worry level, in 128 bits
	divisor         uint64
	ifTrue, ifFalse int
}

func (m *monkey) target(worry uint64) int {
	if worry%m.divisor == 0 {
		return m.ifTrue
	}
	return m.ifFalse
}

// business multiplies the two highest counts.
func business(counts []big.Int) *big.Int {
	slices.SortFunc(counts, func(a, b big.Int) int { return b.Cmp(&a) })
	return new(big.Int).Mul(&counts[0], &counts[1])
}

// part1 needs whole worry levels: dividing by 3 does not respect a modulus.
func part1(troop []monkey) (_ *big.Int, err error) {
	game := sim.NewExchange(len(troop), func(i int, old uint64, throw func(int, uint64)) {
		if hi, worry := troop[i].inspect(old); hi == 0 {
			throw(troop[i].target(worry/3), worry/3)
		} else {
			err = graph.ErrOverflow
		}
	})
	for i, m := range troop {
		for _, worry := range m.items {
			game.Send(i, worry)
		}
	}
	for range 20 {
		game.Step()
	}
	counts := make([]big.Int, len(troop))
	for i := range counts {
		counts[i].SetInt64(game.Handled(i))
	}
	return business(counts), err
}

type item struct {
	holder int
	worry  uint64
}

// A skipper is sim.Skip, or something that also limits its steps.
type skipper func(ctx context.Context, n int64, step func(), key func() item) (sim.Cycle, error)

func part2(ctx context.Context, troop []monkey, rounds int64, skip skipper) (_ *big.Int, err error) {
	modulus := uint64(1)
	for _, m := range troop {
		if modulus, err = sim.LCM(modulus, m.divisor); err != nil {
			return nil, err
		}
	}
	counts := make([]big.Int, len(troop))
	for i, m := range troop {
		for _, worry := range m.items {
			handled, err := follow(ctx, troop, modulus, item{i, worry}, rounds, skip)
			if err != nil {
				return nil, err
			}
			for j, n := range handled {
				counts[j].Add(&counts[j], big.NewInt(n))
			}
		}
	}
	return business(counts), nil
}

// follow returns how often each monkey handles the item in the given rounds.
func follow(ctx context.Context, troop []monkey, modulus uint64, it item, rounds int64, skip skipper) ([]int64, error) {
	handled := make([]int64, len(troop))
	played, weight := int64(0), int64(1)
	round := func() {
		// The item's round lasts until it is thrown to a monkey whose turn is over.
		for from := -1; it.holder > from; {
			from = it.holder
			handled[from] += weight
			hi, lo := troop[from].inspect(it.worry)
			it.worry = bits.Rem64(hi, lo, modulus)
			it.holder = troop[from].target(it.worry)
		}
		played++
	}
	cycle, err := skip(ctx, rounds, round, func() item { return it })
	// What Skip left out is whole periods. Play one, and count it for them all.
	if err == nil && played < rounds {
		weight = (rounds - played) / cycle.Period
		for range cycle.Period {
			round()
		}
	}
	return handled, err
}
