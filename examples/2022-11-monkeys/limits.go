package main

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/sim"
)

// A large modulus can make cycles too long to follow. These limits keep a run to
// a few seconds and a few hundred megabytes. Tests lower them.
var (
	maxItemRounds = 10_000_000
	maxThrows     = 100_000_000 // for all items together
)

var errNoRepeat = errors.New("the items take too long to repeat; use fewer -rounds or smaller divisors")

// checkedPart1 is part1, with an overflow blamed on the first operation to have one.
func checkedPart1(n notes) (*big.Int, error) {
	var overflow error
	troop := slices.Clone(n.troop)
	for i, m := range n.troop {
		troop[i].inspect = func(old uint64) (hi, lo uint64) {
			if hi, lo = m.inspect(old); hi != 0 && overflow == nil {
				overflow = text.Errorf(n.lines[i]+operationLine, "a worry level of %d overflows 64 bits here", old)
			}
			return hi, lo
		}
	}
	answer, err := part1(troop)
	return answer, cmp.Or(overflow, err)
}

// checkedPart2 is part2, with limits on its work and a line for each error.
func checkedPart2(ctx context.Context, n notes, rounds int64) (_ *big.Int, err error) {
	modulus, throws := uint64(1), 0
	troop := slices.Clone(n.troop)
	for i, m := range n.troop {
		if modulus, err = sim.LCM(modulus, m.divisor); err != nil {
			return nil, text.Errorf(n.lines[i]+testLine, "the divisors' least common multiple overflows 64 bits")
		}
		troop[i].inspect = func(old uint64) (hi, lo uint64) {
			throws++
			return m.inspect(old)
		}
	}
	return part2(ctx, troop, rounds, func(ctx context.Context, rounds int64, round func(), key func() item) (sim.Cycle, error) {
		first, played, tooLong := key(), 0, false
		// Past a limit the item stays put, and Skip stops at that repeat.
		cycle, err := sim.Skip(ctx, rounds, func() {
			if tooLong = played >= maxItemRounds || throws > maxThrows; !tooLong {
				round()
				played++
			}
		}, key)
		if tooLong {
			err = text.Errorf(n.lines[first.holder]+itemsLine, "item %d: %w", first.worry, errNoRepeat)
		}
		return cycle, err
	})
}
