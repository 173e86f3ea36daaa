package explore

import "github.com/frontier/frontier/internal/cost"

// A Handle lets searches see inside a type of package graph, which so need
// export nothing for their fast paths. Owner is that type, or a pointer to it.
// It embeds the handle, and gains methods that only this package can name.
type Handle[Owner any, I comparable] struct{ inside I }

// Inside returns what h holds.
func Inside[Owner any, I comparable](h *Handle[Owner, I]) *I { return &h.inside }

// A type that embeds the Owner has these methods too, but may have edges of its own.

func (h Handle[Owner, I]) value(g any) any {
	var zero I
	if _, ok := g.(Owner); !ok || h.inside == zero {
		return nil
	}
	return h.inside
}

func (h *Handle[Owner, I]) address(g any) any {
	if _, ok := g.(Owner); !ok {
		return nil
	}
	return &h.inside
}

// Unwrap returns the inside of one of package graph's own types, or nil for any
// other graph and for a zero Implicit. If g is a pointer, the result is the inside's address.
func Unwrap(g any) any {
	switch h := g.(type) {
	case interface{ address(any) any }:
		return h.address(g)
	case interface{ value(any) any }:
		return h.value(g)
	}
	return nil
}

// What the inside of a graph may have.
type (
	// NewSpace returns nil unless the graph has ids of its own.
	spacer[T comparable]        interface{ NewSpace() Space[T] }
	neighborFuncs[T comparable] interface {
		NeighborsFunc() func(T, func(T))
		IndexFunc() func(T) int
	}
	edgeFuncs[T comparable, C cost.Number] interface {
		EdgesFunc() func(T, func(T, C))
	}
)

func ownSpace[T comparable](g any) Space[T] {
	if s, ok := Unwrap(g).(spacer[T]); ok {
		return s.NewSpace()
	}
	return nil
}

// SetSpace gives a new graph.Implicit a kind of space of its own. If the graph
// has costs of type C, the spaces must be a Costs[C] too.
func SetSpace[T comparable](g Graph[T], newSpace func() Space[T]) {
	Unwrap(g).(interface{ SetSpace(func() Space[T]) }).SetSpace(newSpace)
}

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
