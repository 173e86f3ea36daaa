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

// narrowBits leaves room in an int64 for sums of several prices and distances.
const narrowBits = 59

// assignScaled is assign for any costs. It returns each row's column.
func assignScaled[W Weight](ctx context.Context, g *Graph[W], fits func(int64) error) ([]int32, error) {
	if err := fits(assignBytes(g)); err != nil {
		return nil, err
	}
	fitsCopies := func(n int64) error { return fits(assignBytes(g) + n*memory.Of[W](len(g.To))) }
	narrow := *g
	var err error
	switch g := any(&narrow).(type) {
	case *Graph[int64]:
		err = narrowInts(ctx, g, fitsCopies)
	case *Graph[float64]:
		err = narrowFloats(ctx, g, fitsCopies)
	}
	if err != nil {
		return nil, err
	}
	return assign(ctx, &narrow).column, ctx.Err()
}

// narrowFloats divides huge costs by a power of two, which changes no comparison.
func narrowFloats(ctx context.Context, g *Graph[float64], fitsCopies func(int64) error) error {
	const divisor = 1 << 64 // more than any number of costs that are added up
	if max(-g.least, g.most) <= math.MaxFloat64/divisor {
		return nil
	}
	if err := fitsCopies(1); err != nil {
		return err
	}
	*g = *g.mapped(ctx, g.least/divisor, g.most/divisor, func(_, e int32) float64 { return g.cost[e] / divisor })
	return nil
}

// narrowInts is Gabow's scaling. It solves the problem on the costs' high bits,
// and replaces those by the slack that is left, less the price. That solution is
// within n units of the best for n pairs, so a slack or price of more than n
// units decides as much as one of n, and is cut down to that.
func narrowInts(ctx context.Context, g *Graph[int64], fitsCopies func(int64) error) error {
	n := int64(min(g.rows(), g.Columns))
	for ctx.Err() == nil {
		width := uint64(g.most - g.least)
		shift := bits.Len64(width) + bits.Len64(uint64(n)) - narrowBits
		if shift <= 0 {
			return nil
		}
		if err := fitsCopies(3); err != nil {
			return err
		}
		high := g.mapped(ctx, 0, int64(width>>shift), func(_, e int32) int64 { return int64(uint64(g.cost[e]-g.least) >> shift) })
		a := assign(ctx, high)
		*g = *g.mapped(ctx, -n<<shift, (n+1)<<shift, func(i, e int32) int64 {
			price, low := a.price[g.To[e]], (g.cost[e]-g.least)&(1<<shift-1)
			slack := high.cost[e] + price - a.budget[i]
			return (min(slack, n)-min(price, n))<<shift + low
		})
	}
	return ctx.Err()
}
