package nodes

import (
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/paged"
)

// Links is the shape of a stored graph. Costs lie in a slice parallel to To.
type Links[T comparable] struct {
	Table[T, Span]
	To []int32
	// HasBad says that some edge has been given a negative or NaN cost.
	HasBad bool
}

// A Span is the part of Links.To that holds one node's edges.
type Span struct{ Start, Len, Cap int32 }

// A storedReader is an explorer's view of a stored graph,
// whose ids serve as the explorer's index.
type storedReader[T comparable, C cost.Number] struct {
	*Links[T]
	source storedCosts[C] // nil if each edge costs 1
	costs  []C
	// extents has each node's edges, by the explorer's id. It is noted when the
	// node is found, while its span is in the cache.
	extents paged.Slice[extent]
}

// An extent is a range of Links.To.
type extent struct{ start, end int32 }

func (s Span) extent() extent { return extent{s.Start, s.Start + s.Len} }

// unknown is the extent of a node that came by Intern, until it is needed.
var unknown = extent{-1, -1}

func (s *storedReader[T, C]) reset() {
	s.extents.Truncate(0)
	if s.source != nil {
		s.costs = s.source.Costs()
	}
}

// HasStoredCosts reports whether x reads a stored graph with its costs,
// and none of them needs checking.
func (x *Explorer[T, C, V]) HasStoredCosts() bool {
	return x.stored != nil && x.stored.source != nil && !x.stored.HasBad
}

// StoredEdges returns a node's edges as the stored graph has them: the indexes
// of their ends, and their costs if x is weighted.
func (x *Explorer[T, C, V]) StoredEdges(id int32) (targets []int32, costs []C) {
	s := x.stored
	if s.extents.Len() < x.Len() || s.extents.At(id).start < 0 {
		x.findExtent(id)
	}
	from := *s.extents.At(id)
	if s.costs != nil {
		costs = s.costs[from.start:from.end]
	}
	return s.To[from.start:from.end], costs
}

// AddStored gives an id to the stored node with an index at which IDAt has none.
func (x *Explorer[T, C, V]) AddStored(i int32) int32 {
	s := x.stored
	// The last node found will be expanded soon, and its extent has arrived by
	// now. Nothing waits on these loads, so their delay overlaps other work.
	if last := s.extents.At(int32(x.Len() - 1)); last.start < last.end && s.costs != nil {
		x.sink = byte(s.To[last.start]) + byte(s.costs[last.start])
	}
	found := s.At(i)
	x.entries.Reserve(1)
	s.extents.Reserve(1)
	*x.entries.Take() = Entry[T, V]{Node: found.Node}
	*s.extents.Take() = found.Value.extent()
	cell := x.index.cell(i)
	if cell == nil {
		cell = x.index.newCell(i)
	}
	*cell = x.index.base + int32(x.Len())
	return int32(x.Len() - 1)
}

// listStored gathers a node's edges in x.edges, and hashes nothing.
func (x *Explorer[T, C, V]) listStored(id int32) int {
	targets, costs := x.StoredEdges(id)
	edges := x.edges
	for i, to := range targets {
		e := Edge[C]{x.index.get(to), x.unit}
		if e.To < 0 {
			e.To = x.AddStored(to)
		}
		if i < len(costs) {
			if e.Cost = costs[i]; !cost.Valid(e.Cost) {
				x.hasBad = true
			}
		}
		edges = append(edges, e)
	}
	x.edges = edges
	return len(edges)
}

func (x *Explorer[T, C, V]) findExtent(id int32) {
	s := x.stored
	for s.extents.Len() < x.Len() {
		s.extents.Push(unknown)
	}
	*s.extents.At(id) = extent{}
	if from := s.Find(x.At(id).Node); from >= 0 {
		*s.extents.At(id) = s.At(from).Value.extent()
	}
}
