package explore

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/store"
)

// Stored is the inside of a graph.Adjacency.
type Stored[T comparable, C cost.Number] struct {
	Graph *store.Graph[T, C] // nil until it has a node
}

// Read returns the graph, and never nil.
func (s *Stored[T, C]) Read() *store.Graph[T, C] {
	if s.Graph == nil {
		return new(store.Graph[T, C])
	}
	return s.Graph
}

// Links returns the shape of the graph, for a caller that does not know C.
func (s *Stored[T, C]) Links() *store.Links[T] { return &s.Read().Links }

// NewSpace returns a space whose ids are the graph's own.
func (s *Stored[T, C]) NewSpace() Space[T] {
	space := &storedSpace[T, C]{source: s}
	space.Reset()
	return space
}

type storedSpace[T comparable, C cost.Number] struct {
	Outsiders[T]
	source *Stored[T, C]
	// graph is the source's as of the last Reset. Removing nodes replaces the
	// source's, so ids keep their meaning here.
	graph *store.Graph[T, C]
	sink  C // keeps the compiler from dropping the loads of Preload
}

func (s *storedSpace[T, C]) Reset() {
	s.Outsiders.Reset()
	s.graph = s.source.Read()
}

func (s *storedSpace[T, C]) ID(v T) int32 {
	if id := s.Find(v); id >= 0 {
		return id
	}
	return s.AddOutsider(v, s.graph.Len())
}

func (s *storedSpace[T, C]) Find(v T) int32 {
	if id := s.graph.Find(v); id >= 0 && !s.IsOutsider(id) {
		return id
	}
	return s.FindOutsider(v)
}

func (s *storedSpace[T, C]) Has(id int32, v T) bool {
	if s.IsOutsider(id) {
		return s.FindOutsider(v) == id
	}
	return int(id) < s.graph.Len() && s.graph.At(id).Node == v
}

func (s *storedSpace[T, C]) Node(id int32) T {
	if s.IsOutsider(id) {
		return s.Outsider(id)
	}
	return s.graph.At(id).Node
}

func (s *storedSpace[T, C]) Format(id int32) string { return fmt.Sprint(s.Node(id)) }

func (s *storedSpace[T, C]) Neighbors(id int32) []int32 {
	to, _ := s.Edges(id)
	return to
}

func (s *storedSpace[T, C]) Edges(id int32) ([]int32, []C) {
	if s.IsOutsider(id) {
		return nil, nil
	}
	g := s.graph
	span := g.At(id).Value
	end := span.Start + span.Len
	return g.To[span.Start:end], g.Costs[span.Start:end]
}

func (s *storedSpace[T, C]) Expand(_ context.Context, t *Tree, first, end int32) (int32, int) {
	return ExpandEach(context.Background(), s, t, first, end)
}

// Preload reads the nodes and the first edge of each. A search of a large graph
// spends much of its time waiting for those, and here the waits overlap.
func (s *storedSpace[T, C]) Preload(ids []int32) {
	const fitsCache = 1 << 14 // edges
	g := s.graph
	if len(g.To) <= fitsCache {
		return
	}
	to, costs := g.To, g.Costs[:len(g.To)]
	var ends int32
	var sum C
	for _, id := range ids {
		if s.IsOutsider(id) {
			continue
		}
		if i := uint(g.At(id).Value.Start); i < uint(len(to)) {
			ends, sum = ends+to[i], sum+costs[i]
		}
	}
	s.sink = sum + C(ends)
}
