package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/paged"
)

// AllBest returns all the cheapest paths from start to a goal. Every goal at the
// least cost counts, and a path ends at its first. A path is a sequence of nodes,
// so parallel edges do not make more of them. Floats tie only where they are
// exactly equal at each node that the paths share.
//
// It takes about twice the time of [Dijkstra], and holds the edges examined too.
// The errors are those of a [Walk].
func AllBest[T comparable, C graph.Cost](ctx context.Context, g graph.Weighted[T, C], start T, goal func(T) bool) (*BestPaths[T, C], error) {
	b := new(tiedSubgraph[C])
	space := openSubgraph(ctx, &b.subgraph, g, start, goal, func() int64 {
		work := b.search.stats() // the result, if every node is on a best path
		return memory.Of[T](work.Nodes) + memory.Of[int32](2*work.Nodes+work.Edges)
	})
	if err := b.reachGoal(ctx); err != nil {
		return nil, err
	}
	least := atMost(b.radius)
	for id := int32(0); id != none; {
		var err error
		if id, err = b.visit(ctx, least); err != nil {
			return nil, err
		}
	}
	if err := b.copyEdges(ctx); err != nil {
		return nil, err
	}
	kept, links := b.collect(ctx)
	best := &BestPaths[T, C]{Cost: b.radius, nodes: make([]T, kept.Len()), links: links}
	for i := 0; i < len(best.nodes) && ctx.Err() == nil; i++ {
		best.nodes[i] = space.Node(*kept.At(int32(i)))
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return best, nil
}

type tiedSubgraph[C graph.Cost] struct{ subgraph[C, tiedNode] }

type tiedNode struct { //nolint:unused // the linter misses type arguments of embedded fields
	useful   bool  // tight edges lead from it to a goal
	place    int32 // in BestPaths.nodes
	listedBy ref   // the last node to have taken an edge to it
}

// tight reports whether e is a cheapest way to the node that it leads to.
func (b *tiedSubgraph[C]) tight(e *subgraphEdge[C]) bool {
	base, _ := b.search.costTo(e.from)
	least, _ := b.search.costTo(e.to)
	sum, fits := cost.Add(base, e.cost)
	return fits && sum == least && e.from != e.to
}

// markUseful follows tight edges back from the goals, and so empties b.goals.
func (b *tiedSubgraph[C]) markUseful(ctx context.Context) {
	for stack := &b.goals; stack.Len() > 0 && ctx.Err() == nil; {
		n := b.nodes.At(stack.Pop())
		if n.value.useful {
			continue
		}
		n.value.useful = true
		for in := n.lastIn; in != 0; in = b.edges.At(in.id()).earlierIn {
			if e := b.edges.At(in.id()); b.tight(e) {
				stack.Push(e.from)
			}
		}
	}
}

// collect returns the useful nodes and the tight edges between them.
// If ctx ends, its result is unfinished.
func (b *tiedSubgraph[C]) collect(ctx context.Context) (*paged.Slice[int32], tiedLinks) {
	b.markUseful(ctx)
	kept := new(paged.Slice[int32])
	for i := int32(0); int(i) < b.order.Len() && ctx.Err() == nil; i++ {
		if id := *b.order.At(i); b.nodes.At(id).value.useful {
			b.nodes.At(id).value.place = int32(kept.Len())
			kept.Push(id)
		}
	}
	n := kept.Len()
	links := tiedLinks{ends: make([]int32, n+1), next: make([]int32, 0, n)}
	for place := 0; place < n && ctx.Err() == nil; place++ {
		id := *kept.At(int32(place))
		from := b.nodes.At(id)
		for i := from.first; i < from.end; i++ {
			e := b.edges.At(i)
			if to := &b.nodes.At(e.to).value; to.useful && to.listedBy != refTo(id) && b.tight(e) {
				to.listedBy = refTo(id)
				links.next = append(links.next, to.place)
			}
		}
		links.ends[place+1] = int32(len(links.next))
	}
	return kept, links
}
