package sim

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
)

// ErrLimit reports a world that did not repeat before its keys filled the memory
// limit, which is about 2 GiB unless search.WithMemoryLimit sets another. It is
// the same value as search.ErrLimit.
var ErrLimit = memory.ErrLimit

// A history holds the key after each step, and a note of type N beside it.
// Keys are numbered in the order first seen, so a key's id is its step.
type history[K comparable, N any] struct {
	keys nodes.Table[K, N]
}

// run steps the world until a key repeats, or n times.
func (h *history[K, N]) run(ctx context.Context, n int64, step func(), key func() K, note func() N) (Cycle, error) {
	if n < 0 {
		panic(fmt.Sprintf("sim: %d steps; the number must not be negative", n))
	}
	meter := memory.NewMeter(ctx)
	var checker keyChecker[K]
	for steps := int64(0); ; steps++ {
		k := key()
		checker.check(k)
		id, added := h.keys.Intern(k)
		if !added {
			return Cycle{Start: int64(id), Period: steps - int64(id)}, nil
		}
		h.keys.At(id).Value = note()
		if steps == n {
			return Cycle{}, nil
		}
		if meter.Exceeded(h.keys.Bytes()) {
			return Cycle{}, meter.Err(fmt.Sprintf("no key repeated in %d steps, so use a smaller key or sim.Brent", steps))
		}
		if err := h.keys.Check(ctx); err != nil {
			return Cycle{}, err
		}
		step()
	}
}

// after returns the note taken after the given number of steps.
func (h *history[K, N]) after(steps int64) N { return h.keys.At(int32(steps)).Value }

// seek steps the world until a key repeats, or n times, taking no notes.
func seek[K comparable](ctx context.Context, n int64, step func(), key func() K) (Cycle, error) {
	var h history[K, struct{}]
	return h.run(ctx, n, step, key, func() struct{} { return struct{}{} })
}
