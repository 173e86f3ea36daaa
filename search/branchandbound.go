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
// A bound is of the whole score, unlike the estimate of [AStar], which is of the
// cost that remains. If a knapsack holds items worth 40, and those left could add
// at most 50, its bound is 90 and not 50:
//
//	bound := func(v T) S { return score(v) + mostStillToGain(v) }
//
// A bound that is too low gives a worse answer and no error, as the search never
// sees what it has skipped. To test one, compare with a nil bound on small inputs.
//
// It goes depth first, highest bound first, and expands no node twice. Time and
// memory are in proportion to the nodes not skipped. If ctx ends, or at the
// memory limit (see [WithMemoryLimit]), it returns the best so far along with
// the error. A score or bound that is NaN gives [graph.ErrCost].
func BranchAndBound[T comparable, S graph.Cost](ctx context.Context, g graph.Graph[T], start T, score, bound func(T) S) ([]T, S, error) {
	var (
		c        = newScorer(ctx, g, score)
		stack    paged.Slice[boundedNode[S]]
		siblings []boundedNode[S]
	)
	skip := func(b boundedNode[S]) bool { return bound != nil && b.bound <= c.bestScore }
	visit := func(v T) {
		var b boundedNode[S]
		if c.see(v); bound != nil {
			b.bound = c.call("bound", bound, v)
		}
		if skip(b) {
			return
		}
		var added bool
		if b.id, added = c.kept.Intern(v); added {
			c.kept.At(b.id).Value = c.from
			siblings = append(siblings, b)
		}
	}
	for visit(start); c.err == nil; {
		slices.SortFunc(siblings, boundedNode[S].compare)
		for _, b := range siblings {
			stack.Push(b)
		}
		if siblings = siblings[:0]; stack.Len() == 0 {
			break
		}
		if b := stack.Pop(); skip(b) {
			c.err = ctx.Err()
		} else {
			c.expand(b.id, visit, stack.Bytes(), "give a tighter bound, or use Beam")
		}
	}
	return c.result()
}

// A boundedNode is a node that waits to be expanded.
type boundedNode[S graph.Cost] struct {
	bound S
	id    int32
}

// compare puts last, on top of the stack, the highest bound and of equals the first seen.
func (a boundedNode[S]) compare(b boundedNode[S]) int {
	return cmp.Or(cmp.Compare(a.bound, b.bound), cmp.Compare(b.id, a.id))
}
