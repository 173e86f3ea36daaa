package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/paged"
)

// A subgraph is the part of a graph nearest its start, kept so that it can be
// searched again, and backward. Dijkstra's algorithm grows it, and goes no
// further than a goal. Every path that leaves it costs at least radius.
//
// V is what its owner keeps for each node.
type subgraph[C graph.Cost, V any] struct {
	graph  explore.Costs[C]
	search stepper[C]
	isGoal func(id int32) bool
	radius C

	order  paged.Slice[int32] // the visited nodes
	goals  paged.Slice[int32]
	copied int                           // nodes of order whose edges are in edges
	nodes  paged.Sparse[subgraphNode[V]] // by id
	edges  paged.Slice[subgraphEdge[C]]
}

type subgraphNode[V any] struct {
	value      V
	first, end int32 // the edges that leave it
	lastIn     ref   // the latest edge into it
	goal       bool
}

type subgraphEdge[C graph.Cost] struct {
	cost      C
	from, to  int32
	earlierIn ref
}

// openSubgraph starts s on g, and returns g's space.
// ownerBytes is what the owner holds besides V.
func openSubgraph[T comparable, C graph.Cost, V any](ctx context.Context, s *subgraph[C, V], g graph.Weighted[T, C], start T, goal func(T) bool, ownerBytes func() int64) explore.Space[T] {
	mustHaveGoal(goal)
	space, costs := explore.OpenWeighted(g)
	s.graph, s.isGoal = costs, func(id int32) bool { return goal(space.Node(id)) }
	s.search = newStepper(ctx, costs, func() int64 { return s.bytes() + ownerBytes() }, boundTheGraph)
	s.search.start(space.ID(start))
	return space
}

// bytes returns the memory of s, without its search, once its edges are copied.
func (s *subgraph[C, V]) bytes() int64 {
	work := s.search.stats()
	return s.order.Bytes() + s.goals.Bytes() + memory.Of[subgraphEdge[C]](work.Edges) +
		max(s.nodes.Bytes(), memory.Of[subgraphNode[V]](work.Nodes))
}

// visit adds the next node within the bound, and returns its id, or none.
func (s *subgraph[C, V]) visit(ctx context.Context, within bound[C]) (int32, error) {
	id, sum, err := s.search.advance(ctx, anyVisit, within)
	if id == none {
		return none, err
	}
	s.radius = sum
	s.order.Push(id)
	if n := s.nodes.Make(id); s.isGoal(id) {
		n.goal = true
		s.goals.Push(id)
		s.search.skipEdges()
	}
	return id, nil
}

// reachGoal grows s to its first goal.
func (s *subgraph[C, V]) reachGoal(ctx context.Context) error {
	for s.goals.Len() == 0 {
		if id, err := s.visit(ctx, bound[C]{}); id == none {
			return outcome(s.search, err, ErrNoPath)
		}
	}
	return nil
}

// copyEdges stores the edges of the nodes visited since it was last called.
// A node with a bad edge gets none: the search reports that when it moves on.
func (s *subgraph[C, V]) copyEdges(ctx context.Context) error {
	for ; s.copied < s.order.Len(); s.copied++ {
		if err := s.graph.Check(ctx); err != nil {
			return err
		}
		id := *s.order.At(int32(s.copied))
		n := s.nodes.At(id)
		if n.goal {
			continue
		}
		to, costs := s.graph.Edges(id)
		if explore.BadCost(s.graph, id, to, costs) != nil {
			continue
		}
		n.first = int32(s.edges.Len())
		for i, end := range to {
			next := s.nodes.Make(end)
			s.edges.Push(subgraphEdge[C]{costs[i], id, end, next.lastIn})
			next.lastIn = ref(s.edges.Len())
		}
		n.end = int32(s.edges.Len())
	}
	return nil
}
