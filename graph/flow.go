package graph

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// A Flow is the most that can pass from a source to a sink, and the cut that
// proves it. Its slices list nodes, and edges by their nodes, breadth first from
// the source.
type Flow[T comparable, C Cost] struct {
	// Value is the amount that reaches the sink, and the sum of the Cut.
	Value C
	// Edges holds the edges in use, each with the amount it carries as its Cost.
	// Some of that may go round a cycle.
	Edges []Edge[T, C]
	// Cut holds edges of the least total capacity whose removal separates the
	// sink from the source: all those that leave SourceSide.
	Cut []Edge[T, C]
	// SourceSide holds the nodes that the source could still send more to.
	// No other minimum cut leaves as few on its side.
	SourceSide []T
}

// MaxFlow returns a maximum flow from source to sink, and a minimum cut, taking
// each edge's cost as its capacity. Parallel edges add up. A link that can carry
// either way is two edges. If the sink cannot be reached, the flow is 0.
//
// As everywhere, an edge of +Inf is absent: give an unlimited edge a large finite
// capacity. With floats, the results are exact except for rounding.
//
// A capacity that is negative or NaN gives [ErrCost], and a value that does not
// fit C gives [ErrOverflow]. It is an error for the source to be the sink.
// MaxFlow reads all that the source reaches, with the limits of [TopoSort]. For the
// cheapest cut between any two nodes, use [MinCut].
//
// It is Dinic's algorithm. For V nodes and E edges it takes O(V²E) time at worst,
// and O(E√E) if every capacity is 1. Memory is linear.
func MaxFlow[T comparable, C Cost](ctx context.Context, g Weighted[T, C], source, sink T) (Flow[T, C], error) {
	if source == sink {
		return Flow[T, C]{}, fmt.Errorf("graph: no flow or cut is defined from %v to itself", source)
	}
	var s snapshot.Graph[T, C]
	if err := s.ReadWeighted(ctx, g, []T{source}); err != nil {
		return Flow[T, C]{}, err
	}
	held := networkBytes[C](&s.Links)
	if err := s.Fits(held); err != nil {
		return Flow[T, C]{}, err
	}
	n, err := newNetwork(ctx, &s.Links, s.Cost)
	if err != nil {
		return Flow[T, C]{}, err
	}
	for end := s.Find(sink); n.layer(ctx, end); {
		n.block(ctx, end)
	}

	var flow Flow[T, C]
	if flow.SourceSide, err = nodesWhere(ctx, &s, held, n.reached); err != nil {
		return Flow[T, C]{}, err
	}
	held += memory.Slice(flow.SourceSide)
	// Rounding could leave the amount just above the capacity.
	amount := func(e int32) C { return min(n.carried(e), s.Cost(e)) }
	if flow.Edges, err = edgesWhere(ctx, &s, held, func(e, _, _ int32) bool { return amount(e) > 0 }, amount); err != nil {
		return Flow[T, C]{}, err
	}
	held += memory.Slice(flow.Edges)
	if flow.Cut, err = edgesWhere(ctx, &s, held, n.crosses, s.Cost); err != nil {
		return Flow[T, C]{}, err
	}
	var ok bool
	if flow.Value, ok = sumOf(len(flow.Cut), func(i int) C { return flow.Cut[i].Cost }); !ok {
		return Flow[T, C]{}, cost.OverflowError[C](fmt.Sprintf("the flow from %v to %v", source, sink))
	}
	return flow, nil
}

// A network is the residual graph of a flow from node 0. Each edge is two arcs
// of its own, whose room adds up to its capacity, so no room can overflow.
type network[C Cost] struct {
	arcs  []arc[C]
	first []int32 // node v has arcs first[v] to first[v+1]
	back  []int32 // by edge: the arc that runs against it

	level []int32 // by node: 1 + its distance from the source, or 0
	next  []int32 // by node: its first arc that may yet lead to the sink
	work  []int32 // layer's queue of nodes, and block's path of arcs
}

type arc[C Cost] struct {
	to, twin int32
	room     C
}

func networkBytes[C Cost](l *snapshot.Links) int64 {
	n, m := int(l.Len()), int(l.EdgeLen())
	return 2*memory.Of[arc[C]](m) + memory.Of[int32](m) + 4*memory.Of[int32](n)
}

func newNetwork[C Cost](ctx context.Context, l *snapshot.Links, capacity func(e int32) C) (*network[C], error) {
	n := &network[C]{
		arcs:  make([]arc[C], 2*l.EdgeLen()),
		first: make([]int32, l.Len()+1),
		back:  make([]int32, l.EdgeLen()),
		level: make([]int32, l.Len()),
		next:  make([]int32, l.Len()),
		work:  make([]int32, 0, l.Len()),
	}
	if err := l.Each(ctx, func(_, from, to int32) { n.first[from+1]++; n.first[to+1]++ }); err != nil {
		return nil, err
	}
	for v := range l.Len() {
		n.next[v] = n.first[v]
		n.first[v+1] += n.first[v]
	}
	return n, l.Each(ctx, func(e, from, to int32) {
		along := n.next[from]
		n.next[from]++
		against := n.next[to]
		n.next[to]++
		n.arcs[along], n.arcs[against] = arc[C]{to, against, capacity(e)}, arc[C]{from, along, 0}
		n.back[e] = against
	})
}

func (n *network[C]) carried(e int32) C { return n.arcs[n.back[e]].room }

func (n *network[C]) reached(v int32) bool { return n.level[v] > 0 }

func (n *network[C]) crosses(_, from, to int32) bool { return n.reached(from) && !n.reached(to) }

// layer gives nodes their levels, breadth first along arcs with room, and reports
// whether it came to the sink. If not, and ctx is live, it has found the cut.
func (n *network[C]) layer(ctx context.Context, sink int32) bool {
	clear(n.level)
	n.level[0] = 1
	found := append(n.work, 0)
	for i := 0; i < len(found) && ctx.Err() == nil; i++ {
		v := found[i]
		if v == sink {
			copy(n.next, n.first)
			return true
		}
		for _, a := range n.arcs[n.first[v]:n.first[v+1]] {
			if a.room > 0 && n.level[a.to] == 0 {
				n.level[a.to] = n.level[v] + 1
				found = append(found, a.to)
			}
		}
	}
	return false
}

// block sends flow along paths that rise a level at each arc, until none is left.
func (n *network[C]) block(ctx context.Context, sink int32) {
	path := n.work
	for ctx.Err() == nil {
		var v int32
		if len(path) > 0 {
			v = n.arcs[path[len(path)-1]].to
		}
		switch {
		case v == sink:
			path = path[:n.send(path)]
		case n.level[v] < n.level[sink] && n.advance(v):
			path = append(path, n.next[v])
		case v == 0:
			return
		default:
			n.level[v] = 0 // a dead end, which no arc will now rise to
			path = path[:len(path)-1]
		}
	}
}

// advance moves next[v] to an arc that has room and rises, if there is one.
func (n *network[C]) advance(v int32) bool {
	i, end, above := n.next[v], n.first[v+1], n.level[v]+1
	for i < end && (n.arcs[i].room == 0 || n.level[n.arcs[i].to] != above) {
		i++
	}
	n.next[v] = i
	return i < end
}

// send fills the narrowest arc of path, and returns its place. That arc is left
// with exactly no room, which is why the algorithm ends on floats too.
func (n *network[C]) send(path []int32) (narrowest int) {
	amount := n.arcs[path[0]].room
	for i, a := range path {
		if room := n.arcs[a].room; room < amount {
			amount, narrowest = room, i
		}
	}
	for _, a := range path {
		n.arcs[a].room -= amount
		n.arcs[n.arcs[a].twin].room += amount
	}
	return narrowest
}
