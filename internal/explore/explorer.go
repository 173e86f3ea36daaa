package explore

import (
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// An Edge leads to the node with id To.
type Edge[C cost.Number] struct {
	To   int32
	Cost C
}

// An Explorer is a table that fills as it reads a graph, so its ids are 0, 1, 2
// in the order found on every kind of graph. Open it, Intern the starts, and ask
// for Edges. It must not be copied once open.
type Explorer[T comparable, C cost.Number, V any] struct {
	nodes.Table[T, V]
	// Signed lets an edge have a negative cost.
	Signed bool

	// A graph with a space of its own is read through that, and the space's ids
	// are the table's index. Any other graph is read by reader.
	reader   reader[T, C]
	space    Space[T]
	costs    Costs[C]           // nil if each edge costs 1
	spaceIDs paged.Slice[int32] // by the table's id: the space's, or unknown

	edges   []Edge[C]
	edgeBuf [4]Edge[C]
}

// unknown is the space's id of a node that came by Intern, until it is needed.
const unknown = -1

// Open starts x on g. Each edge costs 1.
func (x *Explorer[T, C, V]) Open(g Graph[T]) {
	if x.space = ownSpace[T](g); x.space == nil {
		x.reader.open(g)
	}
	x.start(g)
}

// OpenWeighted starts x on g.
func (x *Explorer[T, C, V]) OpenWeighted(g Weighted[T, C]) {
	if x.space = ownSpace[T](g); x.space == nil {
		x.reader.openWeighted(g)
	} else {
		x.costs = x.space.(Costs[C])
	}
	x.start(g)
}

func (x *Explorer[T, C, V]) start(g any) {
	if space := x.space; space != nil {
		x.reader.indexed = g.(Indexed[T])
		x.reader.indexOf = func(v T) int { return int(space.Find(v)) }
	}
	x.edges = x.edgeBuf[:0]
	x.Reset()
}

// Reset forgets every node and keeps the memory. The graph may have changed.
func (x *Explorer[T, C, V]) Reset() {
	x.Table.Reset()
	x.SetIndex(x.reader.index())
	if x.space != nil {
		x.space.Reset()
		x.spaceIDs.Truncate(0)
	}
}

// Bytes returns the memory that x holds.
func (x *Explorer[T, C, V]) Bytes() int64 { return x.Table.Bytes() + x.spaceIDs.Bytes() }

// Edges returns the edges that leave a node, in the graph's order, without
// those that cost +Inf. Nodes not seen before get the next ids. The slice is
// good until the next call. A cost that is NaN, -Inf or, unless x is Signed,
// negative is an error; an unweighted graph gives none.
func (x *Explorer[T, C, V]) Edges(id int32) ([]Edge[C], error) {
	var to []int32
	var costs []C
	if x.space == nil {
		x.reader.read(x.At(id).Node)
		to, costs = x.InternAll(&x.reader.batch), x.reader.costs
	} else if from := x.spaceID(id); from < 0 {
		return nil, nil // it is not in the graph
	} else if x.costs == nil {
		to = x.space.Neighbors(from)
	} else {
		to, costs = x.costs.Edges(from)
	}
	x.edges = x.edges[:0]
	for i, end := range to {
		if x.space != nil {
			if end = x.IDAt(int(end)); end < 0 {
				end = x.internFromSpace(to[i])
			}
		}
		c := C(1)
		if i < len(costs) {
			c = costs[i]
		}
		if !cost.Valid(c) && (!x.Signed || !cost.Finite(c)) {
			return nil, cost.EdgeError(x.At(id).Node, x.At(end).Node, c)
		}
		x.edges = append(x.edges, Edge[C]{end, c})
	}
	return x.edges, nil
}

// spaceID returns the space's id of a node, or -1. It hashes only those that came by Intern.
func (x *Explorer[T, C, V]) spaceID(id int32) int32 {
	for x.spaceIDs.Len() < x.Len() {
		x.spaceIDs.Push(unknown)
	}
	if *x.spaceIDs.At(id) == unknown {
		*x.spaceIDs.At(id) = x.space.Find(x.At(id).Node)
	}
	return *x.spaceIDs.At(id)
}

func (x *Explorer[T, C, V]) internFromSpace(spaceID int32) int32 {
	id := x.InternAt(x.space.Node(spaceID), int(spaceID))
	if int(id) == x.spaceIDs.Len() {
		x.spaceIDs.Reserve(1)
		*x.spaceIDs.Take() = spaceID
	}
	return id
}
