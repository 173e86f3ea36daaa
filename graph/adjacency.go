package graph

import (
	"iter"
	"math"
	"slices"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// An Edge leads from one node to another at a cost.
type Edge[T comparable, C Cost] struct {
	From, To T
	Cost     C
}

// An Adjacency is a stored, directed graph. It keeps nodes, and each node's
// edges, in the order added; parallel edges and self-loops are allowed.
// The zero value is empty, and must not be copied after use.
//
// A pointer to it is a [Graph], [Weighted] and [Indexed] at once. Most searches
// run on its integer ids and hash nothing for an edge. Any number of goroutines
// may read or search it while none changes it.
type Adjacency[T comparable, C Cost] struct {
	s store[T, C]
}

// A store keeps all edges in two parallel slices. A node owns a span of them,
// which moves to the end, twice as long, when it is full.
type store[T comparable, C Cost] struct {
	links nodes.Links[T]
	costs []C
}

func (s *store[T, C]) Links() *nodes.Links[T] { return &s.links }
func (s *store[T, C]) Costs() []C             { return s.costs }

func (s *store[T, C]) edgesAt(id int32) ([]int32, []C) {
	if id < 0 {
		return nil, nil
	}
	span := s.links.At(id).Value
	return s.links.To[span.Start:][:span.Len], s.costs[span.Start:][:span.Len]
}

func (s *store[T, C]) node(id int32) T { return s.links.At(id).Node }

func (s *store[T, C]) link(from, to int32, c C) {
	span := &s.links.At(from).Value
	if span.Len == span.Cap {
		s.widen(span)
	}
	i := span.Start + span.Len
	s.links.To[i], s.costs[i] = to, c
	span.Len++
	if !cost.Valid(c) {
		s.links.HasBad = true
	}
}

func (s *store[T, C]) widen(span *nodes.Span) {
	end := len(s.costs)
	start, size := end, max(2*int(span.Cap), 1)
	if int(span.Start+span.Cap) == end { // the last span grows where it is
		start, size = int(span.Start), int(span.Cap)+1
	}
	if size < 0 || size > math.MaxInt32-start {
		panic("graph: too many edges for an Adjacency; use an Implicit graph")
	}
	s.links.To = slices.Grow(s.links.To, start+size-end)[:start+size]
	s.costs = slices.Grow(s.costs, start+size-end)[:start+size]
	if start != int(span.Start) {
		copy(s.links.To[start:], s.links.To[span.Start:][:span.Len])
		copy(s.costs[start:], s.costs[span.Start:][:span.Len])
	}
	span.Start, span.Cap = int32(start), int32(size)
}

// AddNode adds v, unless a has it already.
func (a *Adjacency[T, C]) AddNode(v T) { a.s.links.Intern(v) }

// AddEdge adds an edge, and its ends if they are new.
// An edge that costs +Inf is absent, so only its ends are added.
func (a *Adjacency[T, C]) AddEdge(from, to T, cost C) {
	u, _ := a.s.links.Intern(from)
	v, _ := a.s.links.Intern(to)
	if !absent(cost) {
		a.s.link(u, v, cost)
	}
}

func absent[C Cost](c C) bool { return cost.Absent(c) }

// AddBoth adds an edge in each direction, or one if u and v are the same node.
func (a *Adjacency[T, C]) AddBoth(u, v T, cost C) {
	a.AddEdge(u, v, cost)
	if u != v {
		a.AddEdge(v, u, cost)
	}
}

// RemoveEdge removes every edge that leads from one node to the other, and
// reports whether there was one. It takes time in proportion to from's edges.
func (a *Adjacency[T, C]) RemoveEdge(from, to T) bool {
	u, v := a.s.links.Find(from), a.s.links.Find(to)
	targets, costs := a.s.edgesAt(u)
	kept := 0
	for i, target := range targets {
		if target != v {
			targets[kept], costs[kept] = target, costs[i]
			kept++
		}
	}
	if kept == len(targets) {
		return false
	}
	a.s.links.At(u).Value.Len = int32(kept)
	return true
}

// RemoveNodes removes the given nodes with their edges, in and out. It passes
// once over the whole graph, so remove many nodes in one call.
func (a *Adjacency[T, C]) RemoveNodes(remove ...T) {
	links := &a.s.links
	newID := make([]int32, links.Len())
	for _, v := range remove {
		if id := links.Find(v); id >= 0 {
			newID[id] = -1
		}
	}
	var kept []nodes.Entry[T, nodes.Span]
	for id := range newID {
		if newID[id] == 0 {
			newID[id] = int32(len(kept))
			kept = append(kept, *links.At(int32(id)))
		}
	}
	targets, costs := links.To, a.s.costs
	links.Reset()
	links.To, links.HasBad, a.s.costs = nil, false, nil
	for _, e := range kept {
		from, _ := links.Intern(e.Node)
		for i := e.Value.Start; i < e.Value.Start+e.Value.Len; i++ {
			if to := newID[targets[i]]; to >= 0 {
				a.s.link(from, to, costs[i])
			}
		}
	}
}

// Has reports whether v is a node of a.
func (a *Adjacency[T, C]) Has(v T) bool { return a.s.links.Find(v) >= 0 }

// Nodes returns the nodes in the order added.
func (a *Adjacency[T, C]) Nodes() []T {
	all := make([]T, a.s.links.Len())
	for id := range all {
		all[id] = a.s.node(int32(id))
	}
	return all
}

// Edges yields every edge: node by node, and each node's in the order added.
// The loop must not change a.
func (a *Adjacency[T, C]) Edges() iter.Seq[Edge[T, C]] {
	return func(yield func(Edge[T, C]) bool) {
		for from := range int32(a.s.links.Len()) {
			targets, costs := a.s.edgesAt(from)
			for i, to := range targets {
				if !yield(Edge[T, C]{a.s.node(from), a.s.node(to), costs[i]}) {
					return
				}
			}
		}
	}
}

// Reversed returns a new graph with the same nodes and every edge turned round.
func (a *Adjacency[T, C]) Reversed() *Adjacency[T, C] {
	r := new(Adjacency[T, C])
	n := int32(a.s.links.Len())
	for id := range n {
		r.AddNode(a.s.node(id))
	}
	// Sizing every span first means that none has to move.
	for from := range n {
		targets, _ := a.s.edgesAt(from)
		for _, to := range targets {
			r.s.links.At(to).Value.Cap++
		}
	}
	var end int32
	for id := range n {
		span := &r.s.links.At(id).Value
		span.Start, end = end, end+span.Cap
	}
	r.s.links.To, r.s.costs = make([]int32, end), make([]C, end)
	for from := range n {
		targets, costs := a.s.edgesAt(from)
		for i, to := range targets {
			r.s.link(to, from, costs[i])
		}
	}
	return r
}

// Neighbors calls visit for each edge that leaves v. A node that a lacks has none.
func (a *Adjacency[T, C]) Neighbors(v T, visit func(next T)) {
	targets, _ := a.s.edgesAt(a.s.links.Find(v))
	for _, to := range targets {
		visit(a.s.node(to))
	}
}

// EdgesFrom calls visit for each edge that leaves v, with its cost.
func (a *Adjacency[T, C]) EdgesFrom(v T, visit func(next T, cost C)) {
	targets, costs := a.s.edgesAt(a.s.links.Find(v))
	for i, to := range targets {
		visit(a.s.node(to), costs[i])
	}
}

// IndexLen returns the number of nodes.
func (a *Adjacency[T, C]) IndexLen() int { return a.s.links.Len() }

// NodeIndex returns the position of v in [Adjacency.Nodes], or -1.
func (a *Adjacency[T, C]) NodeIndex(v T) int { return int(a.s.links.Find(v)) }

func (a *Adjacency[T, C]) unwrap(self any) any {
	if self != any(a) {
		return nil
	}
	return &a.s
}
