package graph

import "math"

// FromEdges returns a new graph with the given nodes and edges, as if
// [Adjacency.AddNode] and then [Adjacency.AddEdge] were called for each in order.
// The nodes may be nil: they are needed only for those that have no edge, or to
// fix their order. Neither slice is kept. It takes linear time.
//
// Given what [Adjacency.Nodes] and [Adjacency.Edges] return, it builds an equal
// graph, in which every search gives the same result.
func FromEdges[T comparable, C Cost](nodes []T, edges []Edge[T, C]) *Adjacency[T, C] {
	if len(edges) > math.MaxInt32 {
		panic("graph: too many edges for an Adjacency; use an Implicit graph")
	}
	a := new(Adjacency[T, C])
	links := &a.s.links
	for _, v := range nodes {
		links.Intern(v)
	}
	ends := make([][2]int32, len(edges))
	for i := range edges {
		e := &edges[i]
		ends[i][0], _ = links.Intern(e.From)
		ends[i][1], _ = links.Intern(e.To)
		links.At(ends[i][0]).Value.Cap++
	}
	a.s.placeSpans()
	for i, end := range ends {
		if c := edges[i].Cost; !absent(c) {
			a.s.link(end[0], end[1], c)
		}
	}
	return a
}

// Clone returns a new graph with the same nodes and edges, in the same order.
// Changing either graph leaves the other as it was. It takes linear time.
func (a *Adjacency[T, C]) Clone() *Adjacency[T, C] {
	clone := new(Adjacency[T, C])
	n := int32(a.s.links.Len())
	for id := range n {
		clone.AddNode(a.s.node(id))
		clone.s.links.At(id).Value.Cap = a.s.links.At(id).Value.Len
	}
	clone.s.placeSpans()
	for id := range n {
		targets, costs := a.s.edgesAt(id)
		span := &clone.s.links.At(id).Value
		span.Len = span.Cap
		copy(clone.s.links.To[span.Start:], targets)
		copy(clone.s.costs[span.Start:], costs)
	}
	clone.s.links.HasBad = a.s.links.HasBad
	return clone
}

// placeSpans lays out empty spans that have only their capacity set, so that
// none has to move while it is filled.
func (s *store[T, C]) placeSpans() {
	var end int32
	for id := range int32(s.links.Len()) {
		span := &s.links.At(id).Value
		span.Start, end = end, end+span.Cap
	}
	s.links.To, s.costs = make([]int32, end), make([]C, end)
}
