package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/search/internal/enumerate"
)

// listByLength yields the paths of e in ByLength order. The start is not a goal.
func listByLength[T comparable, C graph.Cost](ctx context.Context, q *enumerate.Query, e *Enumerator[T, C], g *idGraph[T, C]) (enumerate.Result, error) {
	tree, result := &enumerate.Tree{Weighted: e.weighted != nil, Loopless: !e.Repeats}, new(enumerate.Result)
	g.table.Intern(e.start)
	tree.Add(enumerate.Link{Parent: -1}, enumerate.Sum{})
	err := q.ByLength(tree, func() enumerate.Expander {
		// Children are read once, so they are best kept within the processor's cache.
		x := &expander[T, C]{ctx: ctx, query: q, graph: g, tree: tree, result: result, sizer: nodes.NewSizer[T](), maxBytes: q.SpareBytes() / 8}
		if e.weighted != nil {
			x.edgesFrom = explore.EdgesFunc(e.weighted)
			x.onEdge = func(v T, c C) { x.children = append(x.children, childPath[T, C]{node: v, cost: c}) }
		} else {
			x.neighbors = explore.NeighborsFunc(e.unweighted)
			x.onNode = func(v T) { x.children = append(x.children, childPath[T, C]{node: v}) }
		}
		return x
	})
	return *result, err
}

// An expander implements [enumerate.Expander] for any graph.
type expander[T comparable, C graph.Cost] struct {
	ctx    context.Context
	query  *enumerate.Query
	graph  *idGraph[T, C]
	tree   *enumerate.Tree
	result *enumerate.Result
	sizer  nodes.Sizer[T]

	edgesFrom func(T, func(T, C)) // this or neighbors is set
	onEdge    func(T, C)
	neighbors func(T, func(T))
	onNode    func(T)

	steps           int // of the paths being extended
	children        []childPath[T, C]
	bytes, maxBytes int64 // of children

	path   []T     // as last given to Allow
	places []int32 // in the tree, of each node of path
}

// A childPath is an edge that extends the path at a place in the tree.
type childPath[T comparable, C graph.Cost] struct {
	node   T
	cost   C
	parent int32
	goal   bool
}

func (x *expander[T, C]) Expand(at, end int32, steps int) (int32, error) {
	x.steps, x.children, x.bytes = steps, x.children[:0], 0
	for ; at < end && x.bytes <= x.maxBytes; at++ {
		if err := x.extend(at); err != nil {
			return at, err
		}
	}
	return at, nil
}

// extend lists the children of the path at place, or after an error none.
func (x *expander[T, C]) extend(place int32) error {
	if err := x.ctx.Err(); err != nil {
		return err
	}
	g, v, before := x.graph, x.last(place), len(x.children)
	if x.edgesFrom != nil {
		x.edgesFrom(v, x.onEdge)
	} else {
		x.neighbors(v, x.onNode)
	}
	edges := x.children[before:]
	x.children = x.children[:before]
	for i := range edges {
		if e := &edges[i]; !cost.Valid(e.cost) {
			return cost.EdgeError(v, e.node, e.cost)
		}
	}
	var path []T
	if g.allow != nil && len(edges) > 0 {
		path = x.pathAt(place)
	}
	for i := range edges {
		e := &edges[i]
		if cost.Absent(e.cost) || x.tree.Loopless && x.tree.Holds(place, g.table.Find(e.node)) ||
			g.allow != nil && !g.allow(path, e.node) {
			continue
		}
		e.parent, e.goal = place, g.goal(e.node)
		x.bytes += memory.Of[childPath[T, C]](1) + x.sizer.Indirect(&e.node)
		x.children = append(x.children, *e)
	}
	return nil
}

// last returns the last node of the path at place.
func (x *expander[T, C]) last(place int32) T { return x.graph.table.At(x.tree.Link(place).ID).Node }

// pathAt lays out the path at place, rewriting only where it differs from the one before.
func (x *expander[T, C]) pathAt(place int32) []T {
	for len(x.places) <= x.steps {
		x.places, x.path = append(x.places, -1), append(x.path, x.last(place))
	}
	for i := x.steps; i >= 0 && x.places[i] != place; i-- {
		x.places[i], x.path[i] = place, x.last(place)
		place = x.tree.Link(place).Parent
	}
	return x.path[:len(x.path):len(x.path)]
}

func (x *expander[T, C]) Commit() error {
	for i := range x.children {
		child := &x.children[i]
		sum := enumerate.Sum{Cost: uint64(x.steps + 1)}
		if x.tree.Weighted {
			sum = x.query.Arithmetic.Add(x.tree.Sum(child.parent), cost.Key(child.cost))
		}
		var err error
		switch {
		case !child.goal:
			err = x.enqueue(child, sum)
		case sum.Overflow:
			x.result.Overflow = true
		default:
			path := make([]T, x.steps+2)
			path[x.steps+1] = child.node
			for i, place := x.steps, child.parent; i >= 0; i-- {
				path[i], place = x.last(place), x.tree.Link(place).Parent
			}
			err = x.graph.yield(path, sum.Cost)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (x *expander[T, C]) enqueue(child *childPath[T, C], sum enumerate.Sum) error {
	table := &x.graph.table
	if err := x.query.Limit.Check(x.tree.Len()+1, x.tree.Bytes()+table.Bytes()); err != nil {
		return err
	}
	if err := table.Check(x.ctx); err != nil {
		return err
	}
	id, _ := table.Intern(child.node)
	x.tree.Add(enumerate.Link{Parent: child.parent, ID: id}, sum)
	return nil
}
