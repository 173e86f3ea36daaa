package search

import (
	"context"
	"math/big"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search/internal/enumerate"
)

// CountPaths returns the number of paths from start to a goal, without listing
// them. A path ends at its first goal, and parallel edges make distinct paths.
// With no path the count is 0.
//
// A rule such as "no cave twice" belongs in the node, as the set of caves used.
// A cycle on some route from start to a goal makes the count infinite, and gives
// a [*graph.CycleError]; any other cycle does no harm. To count the loopless
// paths of such a graph, use [Enumerator.Count].
//
// CountPaths reads each node that start reaches once, makes one addition for
// each edge, and holds them all. At the memory limit (see [WithMemoryLimit]),
// as on an endless graph, it returns [ErrLimit].
func CountPaths[T comparable](ctx context.Context, g graph.Graph[T], start T, goal func(T) bool) (*big.Int, error) {
	mustHaveGoal(goal)
	ids := &idGraph[T, int]{goal: goal}
	ids.table.Open(g)
	ids.table.Intern(start)
	n, cycle, err := enumerate.CountPaths(ctx, ids)
	if cycle != nil {
		ids.Set(enumerate.Scratch, 0, cycle)
		return nil, &graph.CycleError[T]{Nodes: ids.lists[enumerate.Scratch]}
	}
	return n, err
}
