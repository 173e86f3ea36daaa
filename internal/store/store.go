// Package store holds the nodes and edges of a graph.Adjacency, in a form that
// searches can read directly.
package store

import (
	"math"
	"slices"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// TooManyEdges is the panic for a graph whose edges do not fit 32 bits.
const TooManyEdges = "graph: too many edges for an Adjacency; use an Implicit graph"

// Links is the shape of a stored graph. A node keeps its id for good: to remove
// one, make a new graph.
type Links[T comparable] struct {
	nodes.Table[T, Span]
	To []int32
}

// A Span is the part of Links.To that holds one node's edges.
type Span struct{ Start, Len, Cap int32 }

// A Graph keeps all edges in two parallel slices. A node owns a span of them,
// which moves to the end, twice as long, when it is full.
type Graph[T comparable, C cost.Number] struct {
	Links[T]
	Costs []C
}

// Node returns the node with the given id.
func (g *Graph[T, C]) Node(id int32) T { return g.At(id).Node }

// Edges returns the ends and costs of a node's edges. A negative id has none.
func (g *Graph[T, C]) Edges(id int32) ([]int32, []C) {
	if id < 0 {
		return nil, nil
	}
	span := g.At(id).Value
	return g.To[span.Start:][:span.Len], g.Costs[span.Start:][:span.Len]
}

// Link adds an edge, unless it costs +Inf.
func (g *Graph[T, C]) Link(from, to int32, c C) {
	if cost.Absent(c) {
		return
	}
	span := &g.At(from).Value
	if span.Len == span.Cap {
		g.To, g.Costs = widen(span, g.To, g.Costs)
	}
	i := span.Start + span.Len
	g.To[i], g.Costs[i] = to, c
	span.Len++
}

func widen[C cost.Number](span *Span, to []int32, costs []C) ([]int32, []C) {
	end := len(to)
	start, size := end, max(2*int(span.Cap), 1)
	if int(span.Start+span.Cap) == end { // the last span grows where it is
		start, size = int(span.Start), int(span.Cap)+1
	}
	if size < 0 || size > math.MaxInt32-start {
		panic(TooManyEdges)
	}
	to = slices.Grow(to, start+size-end)[:start+size]
	costs = slices.Grow(costs, start+size-end)[:start+size]
	if start != int(span.Start) {
		copy(to[start:], to[span.Start:][:span.Len])
		copy(costs[start:], costs[span.Start:][:span.Len])
	}
	span.Start, span.Cap = int32(start), int32(size)
	return to, costs
}

// PlaceSpans lays out empty spans that have only their capacity set, so that
// none has to move while it is filled.
func (g *Graph[T, C]) PlaceSpans() {
	var end int32
	for id := range int32(g.Len()) {
		span := &g.At(id).Value
		span.Start, end = end, end+span.Cap
	}
	g.To, g.Costs = make([]int32, end), make([]C, end)
}
