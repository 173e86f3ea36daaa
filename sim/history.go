package sim

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// ErrLimit reports a world that did not repeat before its keys filled the memory
// limit, which is about 2 GiB unless search.WithMemoryLimit sets another. It is
// the same value as search.ErrLimit.
var ErrLimit = memory.ErrLimit

// seek steps the world until a key repeats, or n times. Unless total is nil, it
// also returns total() as it was after each step, from step 0 until the repeat.
func seek[K comparable](ctx context.Context, n int64, step func(), key func() K, total func() int64) (Cycle, *paged.Slice[int64], error) {
	if n < 0 {
		panic(fmt.Sprintf("sim: %d steps; the number must not be negative", n))
	}
	var (
		keys    nodes.Table[K, struct{}] // numbered in the order first seen, so a key's id is its step
		totals  = new(paged.Slice[int64])
		checker keyChecker[K]
		meter   = memory.NewMeter(ctx)
	)
	for steps := int64(0); ; steps++ {
		k := key()
		checker.check(k)
		if id, added := keys.Intern(k); !added {
			return Cycle{Start: int64(id), Period: steps - int64(id)}, totals, nil
		}
		if total != nil {
			totals.Push(total())
		}
		if steps == n {
			return Cycle{}, totals, nil
		}
		if meter.Exceeded(keys.Bytes() + totals.Bytes()) {
			return Cycle{}, nil, meter.Err(fmt.Sprintf("no key repeated in %d steps, so use a smaller key or sim.Brent", steps))
		}
		if err := keys.Check(ctx); err != nil {
			return Cycle{}, nil, err
		}
		step()
	}
}
