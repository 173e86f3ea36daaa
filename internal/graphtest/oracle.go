package graphtest

import "slices"

// A Path converts to search.Path.
type Path[T comparable, C any] struct {
	Nodes []T
	Cost  C
}

// Distances returns the least cost from any start to each node that has one,
// by relaxing every edge until nothing changes. No cycle may be negative.
func (edges Edges[T, C]) Distances(starts ...T) map[T]C {
	best := map[T]C{}
	for _, v := range starts {
		best[v] = 0
	}
	for changed := true; changed; {
		changed = false
		for _, e := range edges {
			from, reached := best[e.From]
			if to, seen := best[e.To]; reached && (!seen || from+e.Cost < to) {
				best[e.To], changed = from+e.Cost, true
			}
		}
	}
	return best
}

// SimplePaths returns, in preorder, every path from start that repeats no node
// and ends at its first goal. Parallel edges make distinct paths.
func (edges Edges[T, C]) SimplePaths(start T, goal func(T) bool) []Path[T, C] {
	var all []Path[T, C]
	var extend func(nodes []T, cost C)
	extend = func(nodes []T, cost C) {
		last := nodes[len(nodes)-1]
		if goal(last) {
			all = append(all, Path[T, C]{slices.Clone(nodes), cost})
			return
		}
		edges.EdgesFrom(last, func(next T, c C) {
			if !slices.Contains(nodes, next) {
				extend(append(nodes, next), cost+c)
			}
		})
	}
	extend([]T{start}, 0)
	return all
}

// CostOf returns the sum of the cheapest edge from each node to the next,
// and whether all those edges exist.
func (edges Edges[T, C]) CostOf(nodes []T) (sum C, ok bool) {
	for i := 1; i < len(nodes); i++ {
		var costs []C
		edges.EdgesFrom(nodes[i-1], func(next T, c C) {
			if next == nodes[i] {
				costs = append(costs, c)
			}
		})
		if costs == nil {
			return 0, false
		}
		sum += slices.Min(costs)
	}
	return sum, len(nodes) > 0
}
