package search

import (
	"context"
	"fmt"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// Bidirectional returns a cheapest path from start to goal, by searching from
// both ends until the searches meet. Where nodes multiply with distance, it
// visits about the square root of what [Dijkstra] would.
//
// reversed must be g with every edge turned round; if each edge of g has a twin
// going back, pass g twice. Bidirectional panics if the path it finds takes an
// edge that g lacks. With floats, one half of a path is added up backward, so the
// path is cheapest to within rounding; its Cost is still its own forward sum.
//
// The errors are those of a [Walk], with [ErrLimit] at about 2 GiB.
// [ErrNoPath] comes as soon as either end runs out of nodes.
func Bidirectional[T comparable, C graph.Cost](ctx context.Context, g, reversed graph.Weighted[T, C], start, goal T) (Path[T, C], error) {
	m := meeting[T, C]{sides: [2]*Walk[T, C]{CheapestFirst(g, start), CheapestFirst(reversed, goal)}}
	return m.search(ctx)
}

// BidirectionalBFS is [Bidirectional] for a path with the fewest edges.
func BidirectionalBFS[T comparable](ctx context.Context, g, reversed graph.Graph[T], start, goal T) (Path[T, int], error) {
	m := meeting[T, int]{unit: 1}
	m.sides[0] = unweightedWalk(cheapestFirst, g, []T{start})
	m.sides[1] = unweightedWalk(cheapestFirst, reversed, []T{goal})
	return m.search(ctx)
}

// A meeting is a forward and a backward walk, and the best path across them.
type meeting[T comparable, C graph.Cost] struct {
	sides [2]*Walk[T, C]
	// unit is 1 if every edge costs 1. A node's first cost is then its least,
	// so the walks can meet a step earlier: on seeing a node, not on visiting it.
	unit C

	found   bool
	cost    C
	node    T
	parents [2]ref // of node, on each side
}

func (m *meeting[T, C]) search(ctx context.Context) (Path[T, C], error) {
	m.sides[0].MaxNodes, m.sides[1].MaxNodes = -1, -1
	m.join(0, 0)
	var radius [2]C
	for turn := 0; ; turn++ {
		if most, fits := cost.Add(radius[0], radius[1]); m.found && (!fits || most+m.unit >= m.cost) {
			return m.path(ctx)
		}
		held := [2]int{m.sides[0].nodes.Len(), m.sides[1].nodes.Len()}
		if m.sides[0].heldBytes()+m.sides[1].heldBytes() > fixedBudget {
			return Path[T, C]{}, nodes.LimitError(held[0]+held[1], mendByBounding)
		}
		side := 0
		if turn == 1 || turn > 1 && held[1] < held[0] {
			side = 1
		}
		w := m.sides[side]
		id, err := w.step(ctx, nil)
		if id == stepOver {
			if err == nil && m.found {
				return m.path(ctx)
			}
			return Path[T, C]{}, w.outcome(err, ErrNoPath)
		}
		radius[side] = w.record(id).cost
		// The other side must see this node's edges before its own next visit.
		if w.expand(); w.err != nil {
			return Path[T, C]{}, w.err
		}
		if m.unit == 0 {
			m.join(side, id)
			continue
		}
		for seen := held[side]; seen < w.nodes.Len(); seen++ {
			m.join(side, int32(seen))
		}
	}
}

// join notes the path through a node of one side, if the other has reached it.
func (m *meeting[T, C]) join(side int, id int32) {
	e, other := m.sides[side].nodes.At(id), m.sides[1-side]
	twin := other.nodes.Find(e.Node)
	if twin < 0 || !other.record(twin).reached() {
		return
	}
	r := other.record(twin)
	// Keeping the first of equals keeps the two halves from crossing.
	if sum, fits := cost.Add(e.Value.cost, r.cost); fits && (!m.found || sum < m.cost) {
		m.found, m.cost, m.node = true, sum, e.Node
		m.parents[side], m.parents[1-side] = e.Value.parent, r.parent
	}
}

// path puts the halves together, and adds up the second in the forward graph.
func (m *meeting[T, C]) path(ctx context.Context) (Path[T, C], error) {
	var p Path[T, C]
	forward := m.sides[0]
	if m.parents[0] != noParent {
		p.Nodes, p.Cost = forward.appendPath(nil, m.parents[0].id())
	}
	p.Nodes = append(p.Nodes, m.node)
	n := len(p.Nodes)
	if m.parents[1] != noParent {
		p.Nodes, _ = m.sides[1].appendPath(p.Nodes, m.parents[1].id())
		slices.Reverse(p.Nodes[n:])
	}
	for i := max(n-1, 1); i < len(p.Nodes); i++ {
		from, _ := forward.nodes.Intern(p.Nodes[i-1])
		edges, err := forward.nodes.Edges(from)
		if err == nil {
			err = forward.nodes.Check(ctx)
		}
		if err != nil {
			return Path[T, C]{}, err
		}
		to := forward.nodes.Find(p.Nodes[i])
		if !slices.ContainsFunc(edges, func(e nodes.Edge[C]) bool { return e.To == to }) {
			panic(fmt.Sprintf("search: the graph has no edge from %v to %v, but its reverse says so; pass the graph with every edge turned round", p.Nodes[i-1], p.Nodes[i]))
		}
		var fits bool
		if p.Cost, fits = cost.Add(p.Cost, cheapestEdge(edges, to)); !fits {
			return Path[T, C]{}, overflowOnWay[T, C](p.Nodes[i])
		}
	}
	if err := ctx.Err(); err != nil {
		return Path[T, C]{}, err
	}
	return p, nil
}
