package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// A ball is the part of a graph nearest its start, kept so that it can be
// searched again, and backward. A cheapest-first walk grows it, and goes no
// further than a goal. Every path that leaves the ball costs at least radius.
//
// V is what the ball's owner keeps for each node.
type ball[T comparable, C graph.Cost, V any] struct {
	walk   *Walk[T, C]
	goal   func(T) bool
	radius C

	order  paged.Slice[int32] // the visited nodes
	goals  paged.Slice[int32]
	copied int // nodes of order whose edges are in edges
	nodes  paged.Slice[ballNode[V]]
	edges  paged.Slice[ballEdge[C]]

	ownerBytes int64 // what the owner holds besides V
}

type ballNode[V any] struct {
	value      V
	first, end int32 // the edges that leave it
	lastIn     ref   // the latest edge into it
	goal       bool
}

type ballEdge[C graph.Cost] struct {
	cost      C
	from, to  int32
	earlierIn ref
}

func (b *ball[T, C, V]) open(g graph.Weighted[T, C], start T, goal func(T) bool) {
	mustHaveGoal(goal)
	b.walk, b.goal = CheapestFirst(g, start), goal
	b.walk.MaxNodes = -1
}

// checkBytes returns ErrLimit if the ball would not fit once its edges are copied.
func (b *ball[T, C, V]) checkBytes() error {
	const nodeBytes, edgeBytes = 96, 24 // with V, and an item in each of the owner's queues
	n := b.walk.nodes.Len()
	if b.walk.heldBytes()+nodeBytes*int64(n)+edgeBytes*int64(b.walk.edges)+b.ownerBytes > fixedBudget {
		return nodes.LimitError(n, mendByBounding)
	}
	return nil
}

// visit adds the next node, unless it costs more than a limit that is not nil.
// It returns the node's id, or stepOver.
func (b *ball[T, C, V]) visit(ctx context.Context, limit *C) (int32, error) {
	if err := b.checkBytes(); err != nil {
		return stepOver, err
	}
	id, err := b.walk.step(ctx, limit)
	if id == stepOver {
		return id, err
	}
	b.catchUp()
	e := b.walk.nodes.At(id)
	b.radius = e.Value.cost
	b.order.Push(id)
	if b.goal(e.Node) {
		b.nodes.At(id).goal = true
		b.goals.Push(id)
		b.walk.unexpanded = 0
	}
	return id, nil
}

// reachGoal grows the ball to its first goal.
func (b *ball[T, C, V]) reachGoal(ctx context.Context) error {
	for b.goals.Len() == 0 {
		if id, err := b.visit(ctx, nil); id == stepOver {
			return b.walk.outcome(err, ErrNoPath)
		}
	}
	return nil
}

// catchUp gives a ballNode to each node that the walk has seen.
func (b *ball[T, C, V]) catchUp() {
	for b.nodes.Len() < b.walk.nodes.Len() {
		b.nodes.Push(ballNode[V]{})
	}
}

// copyEdges stores the edges of the nodes visited since it was last called.
// A node with a bad edge gets none: the walk reports that when it moves on.
func (b *ball[T, C, V]) copyEdges(ctx context.Context) error {
	for ; b.copied < b.order.Len(); b.copied++ {
		if err := b.walk.nodes.Check(ctx); err != nil {
			return err
		}
		id := *b.order.At(int32(b.copied))
		if b.nodes.At(id).goal {
			continue
		}
		edges, _ := b.walk.nodes.Edges(id)
		b.catchUp()
		n := b.nodes.At(id)
		n.first = int32(b.edges.Len())
		for _, e := range edges {
			to := b.nodes.At(e.To)
			b.edges.Push(ballEdge[C]{e.Cost, id, e.To, to.lastIn})
			to.lastIn = ref(b.edges.Len())
		}
		n.end = int32(b.edges.Len())
	}
	return nil
}
