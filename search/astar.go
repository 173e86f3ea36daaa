package search

// A*, in the textbook, is Dijkstra's algorithm with the queue in order of cost
// plus estimate:
//
//	if cost[v] + the edge's cost < cost[n]:
//		set cost[n] to that, make v the parent of n,
//		and push n at cost[n] + estimate(n)
//
// The loop is in dijkstra.go, and this file has that last step. It differs from
// the textbook in having no closed set: a visited node that becomes cheaper is
// reopened, so the estimate need not be consistent. With floats, rounding alone
// reopens nodes.
//
// The nodes beyond a reopened one keep their old costs until it is visited again,
// while their paths already take the cheaper way. So once a node has been
// reopened, the search keeps the cost of the edge into each node, and a path adds
// those up. A search that reopens nothing spends no memory on them.

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/paged"
)

// AStar is [Dijkstra] steered by a heuristic: an estimate of the cost from a node
// to the nearest goal. The path is a cheapest one if the estimate is admissible,
// which is to say never too high.
// It is shorthand for [Walk.Next] on a new [BestFirst] walk.
func AStar[T comparable, C graph.Cost](g graph.Weighted[T, C], start T, goal func(T) bool, estimate func(T) C) (Path[T, C], error) {
	return BestFirst(g, estimate, start).Next(context.Background(), goal)
}

// BestFirst returns a walk that visits nodes by cost plus estimate: A*. Ties
// favour the greater cost so far. An edge takes logarithmic time at worst.
//
// The estimate, or heuristic, is of the cost from a node to the nearest goal,
// and must be the same each time. If it is admissible (never too high), a goal is
// visited at its least cost. It need not be consistent (falling along an edge by no
// more than the edge costs), as a node reached more cheaply is visited again; but only
// if it is consistent is every other node's first cost its least.
// A node estimated at +Inf is never visited. A nil estimate gives [CheapestFirst].
func BestFirst[T comparable, C graph.Cost](g graph.Weighted[T, C], estimate func(T) C, starts ...T) *Walk[T, C] {
	space, costs := explore.OpenWeighted(g)
	e := newCheapestFirst(costs)
	w := &Walk[T, C]{space: space, aStar: &e.aStar}
	w.setEstimate(estimate)
	return w.open(space, e, &e.progress, starts)
}

// Retarget is [Walk.Reset] with a new estimate, for a new goal.
// It panics if the walk is breadth first or depth first.
func (w *Walk[T, C]) Retarget(estimate func(T) C, starts ...T) {
	if w.aStar == nil {
		panic("search: Retarget of a Walk that takes no estimate; use Reset, or make it with BestFirst")
	}
	w.setEstimate(estimate)
	w.Reset(starts...)
}

// setEstimate is not inlined, because nothing would then be inlined into its closure.
//
//go:noinline
func (w *Walk[T, C]) setEstimate(estimate func(T) C) {
	if w.estimate, w.aStar.estimate = estimate, nil; estimate == nil {
		return
	}
	if w.boundTo != w { // it is new, or has been copied into a struct
		w.boundTo = w
		w.estimateByID = func(id int32) C { return w.estimate(w.space.Node(id)) }
	}
	w.aStar.estimate = w.estimateByID
}

// aStar is the part of cheapestFirst that only a search with an estimate uses.
type aStar[C graph.Cost] struct {
	estimate func(id int32) C // nil for Dijkstra's algorithm

	reopened   bool            // some visited node has since become cheaper
	lastEdges  paged.Sparse[C] // by id: the cost of the edge from its parent
	keepsEdges bool            // it stays so after a reset, as the next search is likely to be similar
	unrecorded ref             // the next visited node whose edges lastEdges lacks
}

func (a *aStar[C]) reset() {
	a.reopened, a.unrecorded = false, 0
	a.lastEdges.Reset()
}

// reachEstimated queues a node at a cost, sum, lower than any it had.
// It reports false if the edge must wait, or the estimate is bad.
func (s *cheapestFirst[C]) reachEstimated(id int32, r *record[C], parent ref, edge, sum C) bool {
	if r.visited() {
		if !s.keepsEdges {
			s.keepsEdges, s.unrecorded = true, s.first
			return false
		}
		s.reopened = true
	}
	rest := s.estimate(id)
	priority, fits := cost.Add(sum, rest)
	switch {
	case !cost.Valid(rest):
		s.err = cost.EstimateError(s.graph.Format(id), rest)
		return false
	case fits:
		r.cost, r.parent = sum, parent
		s.queue.PushRanked(cost.Key(priority), ^cost.Key(sum), id)
		if s.keepsEdges {
			kept := s.lastEdges.Get(id)
			if kept == nil {
				kept = s.lastEdges.Make(id)
			}
			*kept = edge
		}
	case r.reached():
	case cost.Absent(rest):
		r.parent = deadEnd
	case r.parent != overestimated || sum < r.cost:
		if r.parent == unseen {
			s.overflows.Push(id)
		}
		r.cost, r.parent = sum, overestimated
	}
	return true
}

// recordEdges notes the costs of the edges from one visited node to its children.
// It is called for each in turn, before the first node is reopened.
func (s *cheapestFirst[C]) recordEdges() {
	from := s.unrecorded
	base := s.records.At(from.id()).cost
	to, costs := s.graph.Edges(from.id())
	for i, id := range to {
		if r := s.records.Get(id); r != nil && r.parent == from && base+costs[i] == r.cost {
			*s.lastEdges.Make(id) = costs[i]
		}
	}
	s.unrecorded = refTo(s.visitedAfter(from.id()))
}
