package search

// These are the fast paths of expand for graphs that need no hashing. Each
// gives up on meeting anything unusual, which the plain path then deals with.

import (
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// relaxStored relaxes a node's edges where they lie in a stored graph.
// It reports false on meeting a sum too large.
func (w *Walk[T, C]) relaxStored(from ref, base C) bool {
	targets, costs := w.nodes.StoredEdges(from.id())
	for i, c := range costs[:len(targets)] {
		sum, fits := cost.Add(base, c)
		if !fits {
			return false
		}
		id := w.nodes.IDAt(int(targets[i]))
		if id < 0 {
			id = w.nodes.AddStored(targets[i])
		}
		if e := w.nodes.At(id); sum < e.Value.cost || !e.Value.reached() {
			w.reach(id, e, from, sum)
		}
	}
	w.edges += len(targets)
	return true
}

// A screen drops, as the graph lists them, the edges that lead nowhere more
// cheaply: three in four on a grid. It needs an index.
type screen[T comparable, C graph.Cost] struct {
	onEdge func(T, C)
	base   C // the cost of the node that the edges leave
	edges  []nodes.Edge[C]
	count  int
	bad    bool
}

// screenedEdges returns the edges from a node that may matter. It reports false
// on meeting a bad cost.
func (w *Walk[T, C]) screenedEdges(id int32, base C) ([]nodes.Edge[C], bool) {
	if w.screen == nil {
		w.screen = newScreen(&w.nodes.Table)
	}
	s := w.screen
	s.base, s.edges, s.count, s.bad = base, s.edges[:0], 0, false
	if w.nodes.Raw()(w.nodes.At(id).Node, s.onEdge); s.bad {
		return nil, false
	}
	w.edges += s.count
	return s.edges, true
}

// newScreen is not inlined, because nothing would then be inlined into its closure.
//
//go:noinline
func newScreen[T comparable, C graph.Cost](table *nodes.Table[T, record[C]]) *screen[T, C] {
	s := &screen[T, C]{edges: make([]nodes.Edge[C], 0, 8)}
	indexOf := table.IndexFunc()
	s.onEdge = func(v T, c C) {
		if !cost.Valid(c) {
			s.bad = true
			return
		}
		if cost.Absent(c) {
			return
		}
		s.count++
		i := indexOf(v)
		id := table.IDAt(i)
		if id >= 0 {
			if e := table.At(id); e.Node != v {
				id = -1
			} else if e.Value.cost <= s.base+c && e.Value.parent > 0 {
				return
			}
		}
		if id < 0 {
			id = table.InternAt(v, i)
		}
		s.edges = append(s.edges, nodes.Edge[C]{To: id, Cost: c})
	}
	return s
}
