package nodes

import (
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/paged"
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
	stored    *Links[T]
	costs     storedCosts[C]     // nil if each stored edge costs 1
	storedIDs paged.Slice[int32] // by id; -1 for a node that stored lacks

	indexed   Indexed[T]
	nodeIndex func(T) int

	edges   []Edge[C]
	edgeBuf [8]Edge[C] // backs edges for most graphs
	hasBad  bool       // edges has a cost that needs a second look
}

// Open starts x on g. Each edge costs 1.
func (x *Explorer[T, C, V]) Open(g Graph[T]) {
	if x.open(g); x.stored == nil {
		x.neighbors = NeighborsFunc(g)
		x.onNode = func(v T) {
			id, _ := x.Intern(v)
			x.edges = append(x.edges, Edge[C]{id, 1})
		}
	}
}

// OpenWeighted starts x on g.
func (x *Explorer[T, C, V]) OpenWeighted(g Weighted[T, C]) {
	if inside := x.open(g); x.stored != nil {
		x.costs = inside.(storedCosts[C])
		return
	}
	x.edgesFrom = EdgesFunc(g)
	x.onEdge = func(v T, c C) {
		if cost.Absent(c) {
			return
		}
		if !cost.Valid(c) {
			x.hasBad = true
		}
		id, _ := x.Intern(v)
		x.edges = append(x.edges, Edge[C]{id, c})
	}
}

func (x *Explorer[T, C, V]) open(g any) (inside any) {
	x.edges = x.edgeBuf[:0]
	inside = Unwrap(g)
	x.indexed, _ = g.(Indexed[T])
	if f, ok := inside.(neighborFuncs[T]); ok {
		x.nodeIndex = f.IndexFunc()
	} else if x.indexed != nil {
		x.nodeIndex = x.indexed.NodeIndex
		if s, ok := inside.(storedLinks[T]); ok {
			x.stored = s.Links()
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
	x.storedIDs.Truncate(0)
	switch {
	case x.stored != nil:
		// A stored graph's ids are dense, so no length is too great.
		x.indexOf = x.nodeIndex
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
	x.edges, x.hasBad = x.edges[:0], false
	switch {
	case x.neighbors != nil:
		x.neighbors(x.At(id).Node, x.onNode)
	case x.edgesFrom != nil:
		x.edgesFrom(x.At(id).Node, x.onEdge)
	default:
		x.readStored(id)
	}
	if x.hasBad {
		for _, e := range x.edges {
			if !cost.Valid(e.Cost) && (!x.Signed || !cost.Finite(e.Cost)) {
				return nil, cost.EdgeError(x.At(id).Node, x.At(e.To).Node, e.Cost)
			}
		}
	}
	return x.edges, nil
}

// readStored goes from the stored graph's ids to x's without touching a node.
func (x *Explorer[T, C, V]) readStored(id int32) {
	for n := x.storedIDs.Len(); n < x.Len(); n++ { // those that came by Intern
		x.storedIDs.Push(x.stored.Find(x.At(int32(n)).Node))
	}
	from := *x.storedIDs.At(id)
	if from < 0 {
		return
	}
	span := x.stored.At(from).Value
	var costs []C
	if x.costs != nil {
		costs = x.costs.Costs()[span.Start:][:span.Len]
	}
	edges := x.edges
	for i, to := range x.stored.To[span.Start:][:span.Len] {
		e := Edge[C]{x.index.get(int(to)), 1}
		if e.To < 0 {
			e.To = x.add(&x.stored.At(to).Node)
			x.index.set(int(to), e.To)
			x.storedIDs.Push(to)
		}
		if i < len(costs) {
			if e.Cost = costs[i]; !cost.Valid(e.Cost) {
				x.hasBad = true
			}
		}
		edges = append(edges, e)
	}
	x.edges = edges
}
