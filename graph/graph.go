package graph

import "golang.org/x/exp/constraints"

// Cost is the set of types that an edge's cost may have.
type Cost interface {
	constraints.Integer | constraints.Float
}

// A Graph lists the nodes that each node leads to.
//
// Neighbors calls visit once for each edge that leaves v, and does not keep
// visit. The list must be finite and the same each time, as a search may ask
// for it early or more than once.
type Graph[T comparable] interface {
	Neighbors(v T, visit func(next T))
}

// A Weighted graph lists the edges that leave each node, with their costs.
//
// EdgesFrom follows the rules of [Graph]'s Neighbors.
// An edge that costs +Inf is absent.
type Weighted[T comparable, C Cost] interface {
	EdgesFrom(v T, visit func(next T, cost C))
}

// Indexed is implemented by graphs that can number their nodes, which lets a
// search use slices in place of hashing. It changes speed, never results.
//
// NodeIndex should give each node its own number in [0, IndexLen()). A node
// whose number is out of range, or is taken by another node, is hashed.
// An IndexLen of 0 means that there is no index; one above 2²⁶ is ignored.
type Indexed[T comparable] interface {
	IndexLen() int
	NodeIndex(v T) int
}
