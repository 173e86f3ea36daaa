package nodes

import "github.com/frontier/frontier/internal/cost"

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

// Unwrap returns the inside of one of package graph's own types, which has
// some of the interfaces below, or nil for any other graph. Package graph sets
// it, so that its types need export nothing for the fast paths.
var Unwrap = func(any) any { return nil }

type (
	neighborFuncs[T comparable] interface {
		NeighborsFunc() func(T, func(T))
		IndexFunc() func(T) int
	}
	edgeFuncs[T comparable, C cost.Number] interface {
		EdgesFunc() func(T, func(T, C))
	}
	storedLinks[T comparable]  interface{ Links() *Links[T] }
	storedCosts[C cost.Number] interface{ Costs() []C }
)

// NeighborsFunc returns g.Neighbors with as few calls in between as can be.
// The result is for one goroutine, and visit must not call it.
func NeighborsFunc[T comparable](g Graph[T]) func(T, func(T)) {
	if f, ok := Unwrap(g).(neighborFuncs[T]); ok {
		return f.NeighborsFunc()
	}
	return g.Neighbors
}

// EdgesFunc is NeighborsFunc for g.EdgesFrom.
func EdgesFunc[T comparable, C cost.Number](g Weighted[T, C]) func(T, func(T, C)) {
	if f, ok := Unwrap(g).(edgeFuncs[T, C]); ok {
		return f.EdgesFunc()
	}
	return g.EdgesFrom
}
