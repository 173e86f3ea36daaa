package nodes

import (
	"context"

	"github.com/frontier/frontier/internal/cost"
)

// An Edge leads to the node with id To.
type Edge[C cost.Number] struct {
	To   int32
	Cost C
}

// An Explorer is a table that fills as it reads a graph. Open it, Intern the
// starts, and ask for Edges. It must not be copied once open.
type Explorer[T comparable, C cost.Number, V any] struct {
	Table[T, V]
	// Signed lets an edge have a negative cost.
	Signed bool

	// An open explorer has one of neighbors, edgesFrom and stored.
	neighbors func(T, func(T))
	onNode    func(T)
	edgesFrom func(T, func(T, C))
	onEdge    func(T, C)
	stored    *storedReader[T, C]

	indexed   Indexed[T]
	nodeIndex func(T) int

	// Reading has two stages: list gathers edges in found, and intern gives ids
	// to their ends.
	found  []Entry[T, C]
	hashes []uint64
	edges  []Edge[C]
	unit   C    // the cost given to an edge that has none
	hasBad bool // some cost has been negative or NaN

	// These back the slices above for most graphs.
	foundBuf [4]Entry[T, C]
	hashBuf  [4]uint64
	edgeBuf  [4]Edge[C]
}

// Open starts x on g. Each edge costs 1.
func (x *Explorer[T, C, V]) Open(g Graph[T]) {
	if x.open(g); x.stored == nil {
		x.neighbors = NeighborsFunc(g)
		x.onNode = func(v T) { x.found = append(x.found, Entry[T, C]{x.unit, v}) }
	}
}

// OpenWeighted starts x on g.
func (x *Explorer[T, C, V]) OpenWeighted(g Weighted[T, C]) {
	if inside := x.open(g); x.stored != nil {
		x.stored.source = inside.(storedCosts[C])
		x.stored.reset()
		return
	}
	x.edgesFrom = EdgesFunc(g)
	x.onEdge = func(v T, c C) {
		if !cost.Valid(c) {
			x.hasBad = true
		} else if cost.Absent(c) {
			return
		}
		x.found = append(x.found, Entry[T, C]{c, v})
	}
}

func (x *Explorer[T, C, V]) open(g any) (inside any) {
	x.found, x.hashes, x.edges = x.foundBuf[:0], x.hashBuf[:0], x.edgeBuf[:0]
	inside = Unwrap(g)
	x.indexed, _ = g.(Indexed[T])
	if f, ok := inside.(neighborFuncs[T]); ok {
		x.nodeIndex = f.IndexFunc()
	} else if x.indexed != nil {
		x.nodeIndex = x.indexed.NodeIndex
		if s, ok := inside.(storedLinks[T]); ok {
			x.stored = &storedReader[T, C]{Links: s.Links()}
		}
	}
	x.Reset()
	return inside
}

// IsOpen reports whether x has a graph.
func (x *Explorer[T, C, V]) IsOpen() bool { return x.edges != nil }

// Reset forgets every node and keeps the memory. The graph may have changed.
func (x *Explorer[T, C, V]) Reset() {
	x.Table.Reset()
	x.unit, x.hasBad = 1, false
	switch {
	case x.stored != nil:
		// A stored graph's ids are dense, so no length is too great.
		x.indexOf = x.nodeIndex
		x.stored.reset()
		x.index.setLen(x.stored.Len())
	case x.nodeIndex != nil:
		x.SetIndex(x.indexed.IndexLen(), x.nodeIndex)
	}
}

// Edges returns the edges that leave a node, in the graph's order, without
// those that cost +Inf. Nodes not seen before get the next ids. The slice is
// good until the next call. A cost that is NaN, -Inf or, unless x is Signed,
// negative is an error; an unweighted graph gives none.
func (x *Explorer[T, C, V]) Edges(id int32) ([]Edge[C], error) {
	x.edges, x.found = x.edges[:0], x.found[:0]
	x.list(id)
	x.intern()
	if x.hasBad {
		for _, e := range x.edges {
			if !cost.Valid(e.Cost) && (!x.Signed || !cost.Finite(e.Cost)) {
				return nil, cost.EdgeError(x.At(id).Node, x.At(e.To).Node, e.Cost)
			}
		}
	}
	return x.edges, nil
}

// Spread is Edges for a run of nodes of an unweighted graph, from the id first
// up to end. It stops early once it has a batch of edges or ctx is done, and
// returns the id to go on from. In place of a cost, each edge has the id it leaves.
func (x *Explorer[T, C, V]) Spread(ctx context.Context, first, end int32) ([]Edge[C], int32) {
	const enough = batchLen - 16 // so that the last node's edges are likely to fit
	x.edges, x.found = x.edges[:0], x.found[:0]
	id := first
	for {
		x.unit = C(id)
		n := x.list(id)
		if id++; id == end || n >= enough || ctx.Err() != nil {
			break
		}
	}
	x.unit = 1
	x.intern()
	return x.edges, id
}

// Raw returns the graph's own EdgesFrom, or nil if it is stored or unweighted.
func (x *Explorer[T, C, V]) Raw() func(T, func(T, C)) { return x.edgesFrom }

// list gathers a node's edges, and returns the number now gathered.
func (x *Explorer[T, C, V]) list(id int32) int {
	switch {
	case x.neighbors != nil:
		x.neighbors(x.At(id).Node, x.onNode)
	case x.edgesFrom != nil:
		x.edgesFrom(x.At(id).Node, x.onEdge)
	default:
		return x.listStored(id)
	}
	return len(x.found)
}
