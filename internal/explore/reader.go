package explore

import (
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// A reader asks a graph for edges, and gathers their ends and costs.
// It must not be copied once open.
type reader[T comparable, C cost.Number] struct {
	// An open reader has neighbors or edgesFrom. The callbacks are made once,
	// as a closure written at the call would be allocated for every node.
	neighbors func(T, func(T))
	onNode    func(T)
	edgesFrom func(T, func(T, C))
	onEdge    func(T, C)

	indexed Indexed[T] // nil if the graph is not
	indexOf func(T) int

	batch   nodes.Batch[T] // the ends
	costs   []C            // empty if the graph is unweighted
	costBuf [4]C
}

// The two open methods are not inlined, because nothing would then be inlined
// into their closures.

//go:noinline
func (r *reader[T, C]) open(g Graph[T]) {
	r.findIndex(g)
	r.neighbors = NeighborsFunc(g)
	r.onNode = func(v T) { r.batch.Nodes = append(r.batch.Nodes, v) }
}

//go:noinline
func (r *reader[T, C]) openWeighted(g Weighted[T, C]) {
	r.findIndex(g)
	r.edgesFrom, r.costs = EdgesFunc(g), r.costBuf[:0]
	r.onEdge = func(v T, c C) {
		if !cost.Absent(c) {
			r.batch.Nodes = append(r.batch.Nodes, v)
			r.costs = append(r.costs, c)
		}
	}
}

func (r *reader[T, C]) findIndex(g any) {
	r.indexed, _ = g.(Indexed[T])
	if f, ok := Unwrap(g).(neighborFuncs[T]); ok {
		r.indexOf = f.IndexFunc()
	} else if r.indexed != nil {
		r.indexOf = r.indexed.NodeIndex
	}
}

// index returns the graph's index as it is now.
func (r *reader[T, C]) index() (int, func(T) int) {
	if r.indexOf == nil {
		return 0, nil
	}
	return r.indexed.IndexLen(), r.indexOf
}

// read gathers the edges of v, in place of those gathered before.
func (r *reader[T, C]) read(v T) {
	r.batch.Reset()
	if r.edgesFrom == nil {
		r.neighbors(v, r.onNode)
		return
	}
	r.costs = r.costs[:0]
	r.edgesFrom(v, r.onEdge)
}
