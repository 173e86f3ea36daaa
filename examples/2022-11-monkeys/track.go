package main

import (
	"cmp"
	"context"
	"errors"
	"math/bits"

	"github.com/frontier/frontier/sim"
)

// A large modulus can make cycles too long to follow. These limits keep a run to
// a few seconds and a few hundred megabytes.
const (
	maxItemRounds = 10_000_000
	maxThrows     = 100_000_000 // for all items together
)

var errNoRepeat = errors.New("the items take too long to repeat; use fewer -rounds or smaller divisors")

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
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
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
		if played++; played > maxItemRounds || t.throws > maxThrows {
			giveUp(errNoRepeat)
		}
	}
	cycle, err := sim.Skip(ctx, rounds, round, func() item { return it })
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), err)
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
