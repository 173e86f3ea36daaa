package matching

// Costs are narrow if their range times the number of pairs fits with room to
// spare, so that no distance or price can overflow. This file makes them so,
// and keeps the same matchings the cheapest.

import (
	"context"
	"math"
	"math/bits"

	"github.com/frontier/frontier/internal/memory"
)

// assignScaled is assign for any costs. It returns each row's column.
func assignScaled[W Weight](ctx context.Context, g *Graph[W], fits func(int64) error) ([]int32, error) {
	if err := fits(assignBytes(g)); err != nil {
		return nil, err
	}
	fitsCopies := func(n int64) error { return fits(assignBytes(g) + n*memory.Of[W](len(g.Cost))) }
	scaled := *g
	var err error
	switch s := any(&scaled).(type) {
	case *Graph[int64]:
		err = narrowInts(ctx, s, fitsCopies)
	case *Graph[float64]:
		err = narrowFloats(ctx, s, fitsCopies)
	}
	if err != nil {
		return nil, err
	}
	return assign(ctx, &scaled).column, ctx.Err()
}

// narrowFloats divides huge costs by a power of two, which changes no comparison.
func narrowFloats(ctx context.Context, g *Graph[float64], fitsCopies func(int64) error) error {
	const divisor = 16 * MaxRows
	if least, most := g.costRange(ctx); max(-least, most) <= math.MaxFloat64/divisor {
		return nil
	}
	if err := fitsCopies(1); err != nil {
		return err
	}
	g.Cost = g.mapCosts(ctx, func(_, e int32) float64 { return g.Cost[e] / divisor })
	return nil
}

// narrowInts is Gabow's scaling. It solves the problem on the costs' high bits,
// and replaces them by the slack that is left, less the price. That solution is
// within n units of the best for n pairs, so a slack or price of more than n
// units decides as much as one of n, and is cut down to that.
func narrowInts(ctx context.Context, g *Graph[int64], fitsCopies func(int64) error) error {
	n := int64(min(g.rows(), g.Columns))
	for ctx.Err() == nil {
		least, most := g.costRange(ctx)
		// A distance is at most a path's cost plus a price plus a cost: under 3<<61.
		shift := bits.Len64(uint64(most-least)) + bits.Len64(uint64(n)) - 61
		if shift <= 0 {
			return nil
		}
		if err := fitsCopies(3); err != nil {
			return err
		}
		high := &Graph[int64]{g.Links, g.mapCosts(ctx, func(_, e int32) int64 { return int64(uint64(g.Cost[e]-least) >> shift) })}
		a := assign(ctx, high)
		g.Cost = g.mapCosts(ctx, func(i, e int32) int64 {
			price, low := a.price[g.To[e]], (g.Cost[e]-least)&(1<<shift-1)
			slack := high.Cost[e] + price - a.budget[i]
			return (min(slack, n)-min(price, n))<<shift + low
		})
	}
	return ctx.Err()
}

// mapCosts returns f(i, e) for each edge e of each row i.
func (g *Graph[W]) mapCosts(ctx context.Context, f func(i, e int32) W) []W {
	costs := make([]W, len(g.Cost))
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		for e := g.First[i]; e < g.First[i+1]; e++ {
			costs[e] = f(i, e)
		}
	}
	return costs
}
