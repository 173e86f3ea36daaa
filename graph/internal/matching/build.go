package matching

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/memory"
)

// ErrTooLarge reports a graph beyond MaxRows or MaxEdges.
var ErrTooLarge = fmt.Errorf("%w: a matching may have up to 2^27 items on the left and 2^30 choices", memory.ErrLimit)

// Grow makes room for more edges in a graph that will have the given number of
// rows. It asks fits about the bytes that it would allocate.
func (g *Graph[W]) Grow(ctx context.Context, rows int, fits func(bytes int64) error) error {
	const (
		least     = 64
		maxFactor = 16      // so that a few long rows at the start waste little
		batch     = 1 << 15 // edges copied in well under a millisecond
	)
	n := int64(len(g.To))
	if n >= MaxEdges {
		return ErrTooLarge
	}
	bytes := func(edges int64) int64 { return edges * (memory.Of[int32](1) + memory.Of[W](1)) }
	// Most rows are about as long as the others, so aim for the final size.
	modest, expected := min(n+n/4+least, MaxEdges), n*int64(rows)/int64(max(g.rows(), 1))
	size := max(modest, min(expected+expected/16, maxFactor*n, MaxEdges))
	if fits(2*bytes(size)) != nil { // leave as much again for solving
		size = modest
	}
	if err := fits(bytes(size)); err != nil {
		return err
	}
	to, costs := make([]int32, n, size), make([]W, n, size)
	for i := 0; i < len(to) && ctx.Err() == nil; i += batch {
		end := min(i+batch, len(to))
		copy(to[i:], g.To[i:end])
		copy(costs[i:], g.Cost[i:end])
	}
	g.To, g.Cost = to, costs
	return ctx.Err()
}
