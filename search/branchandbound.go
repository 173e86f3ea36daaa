package search

import (
	"cmp"
	"context"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/paged"
)

// BranchAndBound finds the node with the greatest score that start can reach,
// start included, and returns a path to it and that score. Of nodes that tie, it
// keeps the first seen. To minimise, negate the score and the bound.
//
// bound(v) must be at least the score of every node that v can reach. The search
// skips what lies beyond a node whose bound is no better than the best so far, so
// the lower the bounds, the faster it is. A nil bound skips nothing.
//
// It goes depth first, highest bound first, and expands no node twice. Time and
// memory are in proportion to the nodes not skipped. If ctx ends, or the nodes
// need more than about 2 GiB ([ErrLimit]), it returns the best so far along with
// the error. A score or bound that is NaN gives [graph.ErrCost].
func BranchAndBound[T comparable, S graph.Cost](ctx context.Context, g graph.Graph[T], start T, score, bound func(T) S) ([]T, S, error) {
	type branch struct {
		bound S
		id    int32
	}
	const branchBytes = 16
	var (
		c        = newClimb(g, score)
		stack    paged.Slice[branch]
		siblings []branch
	)
	hopeless := func(b branch) bool { return bound != nil && b.bound <= c.bestScore }
	visit := func(v T) {
		var b branch
		if c.see(v); bound != nil {
			b.bound = c.rate("bound", bound, v)
		}
		if hopeless(b) {
			return
		}
		var added bool
		if b.id, added = c.kept.Intern(v); added {
			c.kept.At(b.id).Value = c.from
			siblings = append(siblings, b)
		}
	}
	for visit(start); c.err == nil; {
		slices.SortFunc(siblings, func(a, b branch) int {
			return cmp.Or(cmp.Compare(a.bound, b.bound), cmp.Compare(b.id, a.id))
		})
		for _, b := range siblings {
			stack.Push(b)
		}
		if siblings = siblings[:0]; stack.Len() == 0 {
			break
		}
		if b := stack.Pop(); hopeless(b) {
			c.err = ctx.Err()
		} else {
			c.expand(ctx, b.id, visit, branchBytes*int64(stack.Len()), "give a tighter bound, or use Beam")
		}
	}
	return c.result()
}
