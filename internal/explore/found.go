package explore

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// found is the space of a graph with no ids of its own: it numbers the nodes
// as they are found. It does so even if the graph has an index, which may be
// mostly gaps, and whose nodes must be kept and compared in any case.
type found[T comparable, C cost.Number] struct {
	reader[T, C]
	table nodes.Table[T, struct{}]
	// ids is where each node's neighbours end, during Expand, and the ends of the
	// edges so far, during Edges with an index.
	ids           []int32
	idBuf         [4]int32
	onIndexedEdge func(T, C)
}

func (s *found[T, C]) ID(v T) int32 {
	id, _ := s.table.Intern(v)
	return id
}

func (s *found[T, C]) Find(v T) int32 { return s.table.Find(v) }
func (s *found[T, C]) Has(id int32, v T) bool {
	return int(id) < s.table.Len() && s.table.At(id).Node == v
}
func (s *found[T, C]) Node(id int32) T        { return s.table.At(id).Node }
func (s *found[T, C]) Format(id int32) string { return fmt.Sprint(s.table.At(id).Node) }

func (s *found[T, C]) Check(ctx context.Context) error { return s.table.Check(ctx) }
func (s *found[T, C]) Preload([]int32)                 {}
func (s *found[T, C]) Bytes() int64                    { return s.table.Bytes() }

// CheckEvery allows for nodes such as strings, any one of which may be huge.
func (s *found[T, C]) CheckEvery() int {
	if s.table.SizesVary() {
		return 0
	}
	return CheckEvery
}

func (s *found[T, C]) Reset() {
	s.table.Reset()
	if s.ids == nil {
		s.ids = s.idBuf[:]
	}
	s.table.SetIndex(s.index())
	if s.table.Indexed() && s.edgesFrom != nil && s.onIndexedEdge == nil {
		s.bindIndexedEdge()
	}
}

// bindIndexedEdge makes a callback that interns each edge's end at once: with an
// index, a batch gains nothing. It is not inlined, because nothing would then be
// inlined into its closure.
//
//go:noinline
func (s *found[T, C]) bindIndexedEdge() {
	s.onIndexedEdge = func(v T, c C) {
		if cost.Absent(c) {
			return
		}
		s.costs = append(s.costs, c)
		i := s.indexOf(v)
		id := s.table.IDAt(i)
		if id < 0 || s.table.At(id).Node != v {
			id = s.table.InternAt(v, i)
		}
		s.ids = append(s.ids, id)
	}
}

func (s *found[T, C]) Neighbors(id int32) []int32 {
	s.batch.Reset()
	s.neighbors(s.table.At(id).Node, s.onNode)
	return s.table.InternAll(&s.batch)
}

func (s *found[T, C]) Edges(id int32) ([]int32, []C) {
	s.costs = s.costs[:0]
	if s.table.Indexed() {
		s.ids = s.ids[:0]
		s.edgesFrom(s.table.At(id).Node, s.onIndexedEdge)
		return s.ids, s.costs
	}
	s.batch.Reset()
	s.edgesFrom(s.table.At(id).Node, s.onEdge)
	return s.table.InternAll(&s.batch), s.costs
}

// Expand interns the neighbours of many nodes together. A node's id is its
// place in t, since both count the nodes in the order found.
func (s *found[T, C]) Expand(ctx context.Context, t *Tree, first, end int32) (int32, int) {
	const enough = 240 // so that the last node's edges are likely to fit one batch
	batch := &s.batch
	batch.Reset()
	s.ids = s.ids[:0]
	for id, edges := first, 0; ; {
		before := len(batch.Nodes)
		s.neighbors(s.table.At(id).Node, s.onNode)
		edges += len(batch.Nodes) - before
		// Most graphs have an edge back to the parent, which need not be hashed.
		if parent := t.At(id).Parent; parent >= 0 {
			batch.Nodes = batch.Nodes[:before+without(batch.Nodes[before:], s.table.At(parent).Node)]
		}
		s.ids = append(s.ids, int32(len(batch.Nodes)))
		if id++; id == end || edges >= enough || ctx.Err() != nil {
			t.addFound(s.table.InternAll(batch), s.ids, first)
			return id, edges
		}
	}
}

// without moves the nodes other than v to the front, and returns their number.
// It is slices.DeleteFunc with no call, and no branch to mispredict.
func without[T comparable](nodes []T, v T) (n int) {
	for _, node := range nodes {
		nodes[n] = node
		n += Count(node != v)
	}
	return n
}
