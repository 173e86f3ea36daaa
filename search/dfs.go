package search

// Depth-first search, in the textbook:
//
//	search(v):
//		visit v
//		for each neighbour n of v:
//			if n is not yet visited: search(n)
//
// This one does not recurse. It pushes a node's edges on a stack, last first,
// and asks whether the end is visited when an edge leaves the stack, not when it
// enters: that is what makes the order the same. A node's edges are examined only
// when a later visit needs them, so stopping at a goal costs nothing beyond it.

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/paged"
)

// DFS returns a path from start to the first node in preorder that goal
// accepts. It need not be a shortest one. DFS is shorthand for [Walk.Next] on
// a new [DepthFirst] walk.
func DFS[T comparable](g graph.Graph[T], start T, goal func(T) bool) (Path[T, int], error) {
	return DepthFirst(g, start).Next(context.Background(), goal)
}

// DepthFirst returns a walk that visits nodes in preorder, as the recursive
// search would, from each start in turn. A node's cost is its depth in that
// search. It takes time linear in the edges examined.
func DepthFirst[T comparable](g graph.Graph[T], starts ...T) *Walk[T, int] {
	e := new(depthFirst)
	return new(Walk[T, int]).open(explore.Open(g), e, &e.progress, starts)
}

type depthFirst struct {
	unweighted
	stack      paged.Slice[treeEdge]
	tooDeep    deferred[treeEdge, int]
	unexpanded bool // the edges of the latest node visited are yet to be examined
	begun      bool
}

// A treeEdge leads from a place in the tree, or none, to an id.
type treeEdge struct{ parent, id int32 }

func (d *depthFirst) reset() {
	d.unweighted.reset()
	d.stack.Truncate(0)
	d.tooDeep.items.Truncate(0)
	d.unexpanded, d.begun = false, false
}

func (d *depthFirst) start(id int32) { d.push(none, id) }

func (d *depthFirst) push(parent, id int32) {
	if d.tree.Place(id) >= 0 {
		return
	}
	if d.tree.Mark(id) {
		d.Nodes++
	}
	d.stack.Push(treeEdge{parent, id})
}

func (d *depthFirst) advance(ctx context.Context, target int32, within bound[int]) (int32, int, error) {
	if !d.begun { // the first start goes on top
		d.begun = true
		d.stack.Reverse()
	}
	for {
		if err := ctx.Err(); err != nil {
			return none, 0, err
		}
		if d.unexpanded {
			d.expand()
		}
		if d.checkDue() {
			if err := d.check(ctx, d.tree.Bytes()+d.stack.Bytes()+d.tooDeep.items.Bytes()); err != nil {
				return none, 0, err
			}
		}
		if e, ok := d.tooDeep.release(within); ok {
			d.stack.Push(e)
			continue
		}
		if d.stack.Len() == 0 {
			return none, 0, nil
		}
		e := d.stack.Pop()
		if d.tree.Place(e.id) >= 0 {
			continue
		}
		var depth int32
		if e.parent != none {
			depth = d.tree.At(e.parent).Depth + 1
		}
		if within.excludes(int(depth)) {
			d.tooDeep.add(e, within)
			continue
		}
		d.tree.Add(e.id, e.parent, depth)
		d.Visits++
		d.unexpanded = true
		if target == e.id || target == anyVisit || target == firstVisit {
			return e.id, int(depth), nil
		}
	}
}

func (d *depthFirst) expand() {
	d.unexpanded = false
	parent := d.tree.Len() - 1
	to := d.links.Neighbors(d.tree.At(parent).ID)
	for i := len(to) - 1; i >= 0; i-- {
		d.push(parent, to[i])
	}
	d.Edges += len(to)
}
