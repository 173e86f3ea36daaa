package search

import "github.com/frontier/frontier/graph"

// A Path is a sequence of nodes, each with an edge to the next.
type Path[T comparable, C graph.Cost] struct {
	Nodes []T // both ends included
	Cost  C   // the sum of the path's edges
}

// End returns the last node.
// It panics on the empty Path that a failed search returns.
func (p Path[T, C]) End() T {
	if len(p.Nodes) == 0 {
		panic("search: End of an empty Path; check the search's error first")
	}
	return p.Nodes[len(p.Nodes)-1]
}

// Moves returns move(from, to) for each edge of a path in turn:
// what was done, where the path's nodes say where it led.
func Moves[T, M any](nodes []T, move func(from, to T) M) []M {
	moves := make([]M, max(len(nodes)-1, 0))
	for i := range moves {
		moves[i] = move(nodes[i], nodes[i+1])
	}
	return moves
}

// Is returns a goal test that accepts only v.
func Is[T comparable](v T) func(T) bool {
	return func(node T) bool { return node == v }
}

func mustHaveGoal[T comparable](goal func(T) bool) {
	if goal == nil {
		panic("search: nil goal; use Is for a single node, or a Walk's Finish to visit them all")
	}
}
