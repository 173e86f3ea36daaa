package search

// Dijkstra's algorithm, in the textbook:
//
//	cost[start] = 0, and push start
//	while the queue has a node:
//		pop the node v of least cost, and visit it
//		for each edge from v to n:
//			if cost[v] + the edge's cost < cost[n]:
//				set cost[n] to that, make v the parent of n, and push n
//
// A* is the same loop with another order on the queue: see astar.go.
// This one differs in four ways.
//
//   - A node that becomes cheaper is pushed again, and its old item is skipped
//     when it comes out.
//   - The queue sorts by the digits of integer keys, not by comparing costs.
//   - A node's edges are examined only when a later visit needs them, so stopping
//     at a goal costs nothing beyond it.
//   - A sum too large for C is not followed. The node that it led to is noted, and
//     is an error only if the search runs out without reaching it another way.

import (
	"context"
	"math"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/paged"
	"github.com/frontier/frontier/internal/queue"
)

// Dijkstra returns a cheapest path from start to a node that goal accepts.
// No cost may be negative. It is shorthand for [Walk.Next] on a new
// [CheapestFirst] walk.
func Dijkstra[T comparable, C graph.Cost](g graph.Weighted[T, C], start T, goal func(T) bool) (Path[T, C], error) {
	return CheapestFirst(g, start).Next(context.Background(), goal)
}

// CheapestFirst returns a walk that visits nodes by their least cost from any
// start: Dijkstra's algorithm. Of nodes that tie, the first to be reached at
// that cost is visited first. An edge takes close to constant time.
func CheapestFirst[T comparable, C graph.Cost](g graph.Weighted[T, C], starts ...T) *Walk[T, C] {
	return BestFirst(g, nil, starts...)
}

// cheapestFirst is the engine of Dijkstra's algorithm and of A*.
type cheapestFirst[C graph.Cost] struct {
	progress
	graph   explore.Costs[C]
	records paged.Sparse[record[C]] // by id

	queue     queue.Queue
	within    bound[C] // of the present advance
	tooCostly deferred[queue.Item, C]

	first      ref                // the first node visited
	end        *ref               // the link after the last: first, or its record's next
	unexpanded ref                // visited, with its edges not yet examined
	base       C                  // its cost
	overflows  paged.Slice[int32] // nodes that have been overflowed or overestimated
	err        error              // stops the search until reset

	// A node waits a while on the frontier, which is time enough to bring its edges
	// into the processor's cache.
	latest    [32]int32 // the nodes last seen, as a ring
	preloadAt int       // when there are so many nodes, the ring is all new

	aStar[C]
}

// A record is what the search knows about a node.
type record[C graph.Cost] struct {
	cost   C
	parent ref
	next   ref // the node visited after it: zero if it is unvisited, and itself if it is the last
}

// Values of record.parent that are not nodes.
const (
	unseen   ref = 0
	noParent ref = math.MaxInt32 // a start
	// The rest are seen, but not reached.
	deadEnd       ref = -1 // its estimate is +Inf
	overflowed    ref = -2 // its cost does not fit C
	overestimated ref = -3 // its cost is in the record, but cost plus estimate does not fit
)

func (r *record[C]) reached() bool { return r.parent > 0 }
func (r *record[C]) visited() bool { return r.next != 0 }

func newCheapestFirst[C graph.Cost](g explore.Costs[C]) *cheapestFirst[C] {
	s := &cheapestFirst[C]{graph: g}
	s.end, s.preloadAt = &s.first, len(s.latest)
	return s
}

func (s *cheapestFirst[C]) reset() {
	s.restart()
	s.records.Reset()
	s.queue.Reset()
	s.tooCostly.items.Truncate(0)
	s.overflows.Truncate(0)
	s.first, s.end, s.unexpanded, s.err = 0, &s.first, 0, nil
	s.preloadAt = len(s.latest)
	s.aStar.reset()
}

func (s *cheapestFirst[C]) start(id int32) {
	r := s.records.Make(id)
	if r.parent != unseen || s.err != nil {
		return
	}
	s.see(id)
	if s.estimate != nil {
		s.reachEstimated(id, r, noParent, 0, 0)
		return
	}
	r.parent = noParent
	s.queue.Push(0, id)
}

func (s *cheapestFirst[C]) advance(ctx context.Context, target int32, within bound[C]) (int32, C, error) {
	s.within = within
	for s.err == nil {
		if err := ctx.Err(); err != nil {
			return none, 0, err
		}
		if s.unexpanded != 0 {
			if s.expand(); s.unexpanded != 0 {
				continue
			}
		}
		if s.checkDue() {
			if err := s.check(ctx, s.bytes()); err != nil {
				return none, 0, err
			}
		}
		if s.within.set || s.tooCostly.items.Len() > 0 {
			if s.requeue() {
				continue
			}
			if s.passedBound() {
				break
			}
		}
		item, ok := s.queue.TryPop()
		if !ok {
			if s.queue.Len() == 0 {
				break
			}
			continue
		}

		r := s.records.At(item.ID)
		queuedAt := item.Key
		if s.estimate != nil {
			queuedAt = ^item.Rank
		}
		if queuedAt != cost.Key(r.cost) { // it has become cheaper since
			continue
		}
		if s.within.set && r.cost > s.within.most { // under an estimate, cheaper nodes may wait behind it
			s.tooCostly.add(item, s.within)
			continue
		}

		s.Visits++
		s.unexpanded, s.base = refTo(item.ID), r.cost
		isFirst := r.next == 0
		if isFirst {
			r.next, *s.end, s.end = s.unexpanded, s.unexpanded, &r.next
		}
		if target != noVisit && (target == item.ID || target == anyVisit || target == firstVisit && isFirst) {
			return item.ID, s.base, nil
		}
	}
	return none, 0, s.err
}

// requeue does one step of getting the queue ready for a bounded Pop, and
// reports whether there was any to do.
func (s *cheapestFirst[C]) requeue() bool {
	if item, ok := s.tooCostly.release(s.within); ok {
		s.queue.PushRanked(item.Key, item.Rank, item.ID)
		return true
	}
	return s.queue.Len() > 0 && !s.queue.Ready()
}

// passedBound reports whether the first node of the queue costs too much, and
// with it all the rest.
func (s *cheapestFirst[C]) passedBound() bool {
	return s.within.set && s.estimate == nil && s.queue.Len() > 0 && s.queue.Peek().Key > cost.Key(s.within.most)
}

// expand relaxes the edges of the unexpanded node. It leaves the node unexpanded
// if it fails or, under A*, has other work to do first.
func (s *cheapestFirst[C]) expand() {
	if s.unrecorded != 0 {
		s.recordEdges()
		return
	}
	to, costs := s.graph.Edges(s.unexpanded.id())
	for _, c := range costs {
		if !cost.Valid(c) {
			s.err = explore.BadCost(s.graph, s.unexpanded.id(), to, costs)
			return
		}
	}
	for i, c := range costs[:len(to)] {
		id, sum := to[i], s.base+c
		r := s.records.Get(id)
		if r == nil {
			r = s.records.Make(id)
		} else if r.reached() && sum >= r.cost { // most edges end here
			continue
		}
		if r.parent == unseen {
			s.see(id)
		}
		switch _, fits := cost.Add(s.base, c); {
		case !fits:
			s.overflow(id, r)
		case s.estimate == nil:
			r.cost, r.parent = sum, s.unexpanded
			s.queue.Push(cost.Key(sum), id)
		case !s.reachEstimated(id, r, s.unexpanded, c, sum):
			return
		}
	}
	s.Edges += len(to)
	s.unexpanded = 0
	if s.Nodes >= s.preloadAt {
		s.preloadAt = s.Nodes + len(s.latest)
		s.graph.Preload(s.latest[:])
	}
}

// see counts a new node.
func (s *cheapestFirst[C]) see(id int32) {
	s.latest[uint(s.Nodes)%uint(len(s.latest))] = id
	s.Nodes++
}

// overflow notes that a sum too large has led to a node.
func (s *cheapestFirst[C]) overflow(id int32, r *record[C]) {
	switch {
	case r.parent != unseen:
	case s.estimate != nil && cost.Absent(s.estimate(id)):
		r.parent = deadEnd
	default:
		r.parent = overflowed
		s.overflows.Push(id)
	}
}

func (s *cheapestFirst[C]) overflowError(within bound[C]) error {
	for i := range int32(s.overflows.Len()) {
		id := *s.overflows.At(i)
		switch r := s.records.At(id); {
		case r.parent == overestimated && !within.excludes(r.cost),
			r.parent == overflowed && (!within.set || cost.Absent(within.most)):
			return overflowOnWay[string, C](s.graph.Format(id))
		}
	}
	return nil
}

func (s *cheapestFirst[C]) bytes() int64 {
	return s.records.Bytes() + s.queue.Bytes() + s.tooCostly.items.Bytes() + s.overflows.Bytes() + s.lastEdges.Bytes()
}

func (s *cheapestFirst[C]) costTo(id int32) (C, bool) {
	if r := s.records.Get(id); r != nil && r.visited() {
		return r.cost, true
	}
	return 0, false
}

func (s *cheapestFirst[C]) parent(id int32) int32 {
	if parent := s.records.At(id).parent; parent != noParent {
		return parent.id()
	}
	return none
}

func (s *cheapestFirst[C]) visitedAfter(id int32) int32 {
	if id == none {
		return s.first.id()
	}
	if next := s.records.At(id).next.id(); next != id {
		return next
	}
	return none
}
