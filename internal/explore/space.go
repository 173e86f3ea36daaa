// Package explore reads any graph as integer ids and the edges between them.
//
// A [Space] is a graph as one search sees it. There are three kinds:
//
//   - A stored graph has ids already, and its edges are read where they lie.
//   - A grid numbers its cells in reading order. Package grid has that kind.
//   - Any other graph is asked for its edges, and its nodes are numbered as they
//     are found, by hashing or by the graph's index.
//
// The kinds differ only in their ids, which no algorithm orders anything by, so
// each gives the same result on all three. And an algorithm on ids is compiled
// once, or once for each type of cost, however many types of node a program has.
//
// An [Explorer] is for algorithms that want ids without gaps.
package explore

import (
	"context"

	"github.com/frontier/frontier/internal/cost"
)

// These repeat the interfaces of package graph, which imports this one.
type (
	// Graph is graph.Graph.
	Graph[T comparable] interface {
		Neighbors(v T, visit func(T))
	}
	// Weighted is graph.Weighted.
	Weighted[T comparable, C cost.Number] interface {
		EdgesFrom(v T, visit func(T, C))
	}
	// Indexed is graph.Indexed.
	Indexed[T comparable] interface {
		IndexLen() int
		NodeIndex(v T) int
	}
)

// Links is the part of a Space that knows nothing of nodes' type or of costs.
// Its ids are not negative, and may have gaps.
type Links interface {
	// Neighbors returns the ends of a node's edges, in the graph's order.
	// The slice is good until the next call, and must not be written.
	Neighbors(id int32) []int32
	// Expand is breadth-first search's use of Neighbors: for the nodes at places
	// first to end-1 of t, which all have one depth, it adds to t the neighbours that
	// t lacks. It may stop after any node, and returns the place to go on from and
	// the number of edges examined.
	Expand(ctx context.Context, t *Tree, first, end int32) (next int32, edges int)
	// Preload is a hint that the edges of these nodes will soon be wanted.
	Preload(ids []int32)
	// Format returns a node as text, for errors.
	Format(id int32) string

	// Check returns ctx.Err(), after any long work that the space has put off.
	Check(ctx context.Context) error
	// CheckEvery returns how many edges may be examined between calls of Check and Bytes.
	CheckEvery() int
	// Bytes returns the memory that the space holds, without the graph's own.
	Bytes() int64
}

// Costs is Links with a cost on each edge.
type Costs[C cost.Number] interface {
	Links
	// Edges is Neighbors with the edges' costs. None is +Inf, but one may be
	// negative or NaN: see [BadCost].
	Edges(id int32) (to []int32, costs []C)
}

// A Space is a graph whose nodes have ids. It is for one goroutine at a time,
// except that any number may call Find, Has and Node.
type Space[T comparable] interface {
	Links
	// ID returns the id of v, giving it one if need be.
	ID(v T) int32
	// Find returns the id of v, or -1 if it has none yet.
	Find(v T) int32
	// Has reports whether v has the given id, which may be any at all.
	Has(id int32, v T) bool
	// Node returns the node with the given id.
	Node(id int32) T
	// Reset forgets the ids given, and keeps the memory. The graph may have changed.
	Reset()
}

// Open returns a space for g, whose costs are ignored.
func Open[T comparable](g Graph[T]) Space[T] {
	if s := ownSpace[T](g); s != nil {
		return s
	}
	s := new(found[T, int])
	s.open(g)
	s.Reset()
	return s
}

// OpenWeighted returns a space for g, and the same space as its costs.
func OpenWeighted[T comparable, C cost.Number](g Weighted[T, C]) (Space[T], Costs[C]) {
	if s := ownSpace[T](g); s != nil {
		return s, s.(Costs[C])
	}
	s := new(found[T, C])
	s.openWeighted(g)
	s.Reset()
	return s, s
}

// BadCost returns ErrCost for the first of a node's edges whose cost is negative
// or NaN. It is nil if there is none.
func BadCost[C cost.Number](s Links, from int32, to []int32, costs []C) error {
	for i, c := range costs {
		if !cost.Valid(c) {
			return cost.EdgeError(s.Format(from), s.Format(to[i]), c)
		}
	}
	return nil
}

// UnitCosts returns s with each edge costing 1.
func UnitCosts(s Links) Costs[int] { return &unitCosts{Links: s} }

type unitCosts struct {
	Links
	ones []int
}

func (u *unitCosts) Edges(id int32) ([]int32, []int) {
	to := u.Neighbors(id)
	for len(u.ones) < len(to) {
		u.ones = append(u.ones, 1)
	}
	return to, u.ones[:len(to)]
}
