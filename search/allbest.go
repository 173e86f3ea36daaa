package search

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/paged"
)

// BestPaths is every loopless path that ties for the least cost, held as the
// nodes and edges that they use. [AllBest] makes one. Any number of goroutines
// may use it at once.
type BestPaths[T comparable, C graph.Cost] struct {
	Cost C // of each path

	nodes []T     // the start is first
	ends  []int32 // the edges of node i are next[ends[i]:ends[i+1]]; only a goal has none
	next  []int32
}

// AllBest returns all the cheapest paths from start to a goal. Every goal at the
// least cost counts, and a path ends at its first. A path is a sequence of nodes,
// so parallel edges do not make more of them. Floats tie only where they are
// exactly equal at each node that the paths share.
//
// It takes about twice the time of [Dijkstra], and holds the edges examined too.
// The errors are those of a [Walk], with [ErrLimit] at about 2 GiB.
func AllBest[T comparable, C graph.Cost](ctx context.Context, g graph.Weighted[T, C], start T, goal func(T) bool) (*BestPaths[T, C], error) {
	var b tiedBall[T, C]
	b.open(g, start, goal)
	if err := b.reachGoal(ctx); err != nil {
		return nil, err
	}
	least := b.radius
	for id := int32(0); id != stepOver; {
		var err error
		if id, err = b.visit(ctx, &least); err != nil {
			return nil, err
		}
	}
	if err := b.copyEdges(ctx); err != nil {
		return nil, err
	}
	best := b.collect(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return best, nil
}

type tiedBall[T comparable, C graph.Cost] struct{ ball[T, C, tiedNode] }

type tiedNode struct { //nolint:unused // the linter misses type arguments of embedded fields
	useful   bool  // tight edges lead from it to a goal
	place    int32 // in BestPaths.nodes
	listedBy ref   // the last node to have taken an edge to it
}

// tight reports whether e is a cheapest way to the node that it leads to.
func (b *tiedBall[T, C]) tight(e *ballEdge[C]) bool {
	sum, fits := cost.Add(b.walk.record(e.from).cost, e.cost)
	return fits && sum == b.walk.record(e.to).cost && e.from != e.to
}

// markUseful follows tight edges back from the goals, and so empties b.goals.
func (b *tiedBall[T, C]) markUseful(ctx context.Context) {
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

// collect keeps the useful nodes and the tight edges between them.
// If ctx ends, its result is unfinished.
func (b *tiedBall[T, C]) collect(ctx context.Context) *BestPaths[T, C] {
	b.markUseful(ctx)
	var kept paged.Slice[int32]
	for i := int32(0); int(i) < b.order.Len() && ctx.Err() == nil; i++ {
		if id := *b.order.At(i); b.nodes.At(id).value.useful {
			b.nodes.At(id).value.place = int32(kept.Len())
			kept.Push(id)
		}
	}
	n := kept.Len()
	best := &BestPaths[T, C]{Cost: b.radius, nodes: make([]T, n), ends: make([]int32, n+1), next: make([]int32, 0, n)}
	for place := 0; place < n && ctx.Err() == nil; place++ {
		id := *kept.At(int32(place))
		from := b.nodes.At(id)
		for i := from.first; i < from.end; i++ {
			e := b.edges.At(i)
			if to := &b.nodes.At(e.to).value; to.useful && to.listedBy != refTo(id) && b.tight(e) {
				to.listedBy = refTo(id)
				best.next = append(best.next, to.place)
			}
		}
		best.nodes[place], best.ends[place+1] = b.walk.nodes.At(id).Node, int32(len(best.next))
	}
	return best
}

func (b *BestPaths[T, C]) after(v int32) []int32 { return b.next[b.ends[v]:b.ends[v+1]] }

// Nodes returns each node that lies on any of the paths once, nearest the start
// first. It takes linear time.
//
// If a cycle of cost 0 touches a path, Nodes has the cycle's nodes too, as a route
// through them costs no more, even where none is loopless. To tell those apart is
// NP-hard; where it matters, collect the nodes of [BestPaths.All].
func (b *BestPaths[T, C]) Nodes() []T { return slices.Clone(b.nodes) }

// All yields the paths, in the order of the graph's edges. There can be
// exponentially many, but each takes time in proportion to its length or, among
// cycles of cost 0, to its length times their edges at worst.
func (b *BestPaths[T, C]) All() iter.Seq[Path[T, C]] {
	return func(yield func(Path[T, C]) bool) {
		if len(b.nodes) == 0 {
			return
		}
		type frame struct {
			node, edge int32
			fruitful   bool // a path has been yielded through it
		}
		// A node that led to no goal cannot do so until a fruitful one leaves the
		// path, which begins a new round. Till then it is barred, like those on the path.
		const onPath = -1
		barred, round := make([]int64, len(b.nodes)), int64(1)
		stack := []frame{{}}
		barred[0] = onPath
		for len(stack) > 0 {
			top := &stack[len(stack)-1]
			next := b.after(top.node)
			if int(top.edge) < len(next) {
				v := next[top.edge]
				if top.edge++; barred[v] != onPath && barred[v] != round {
					barred[v] = onPath
					stack = append(stack, frame{node: v})
				}
				continue
			}
			if len(next) == 0 {
				nodes := make([]T, len(stack))
				for i := range stack {
					nodes[i], stack[i].fruitful = b.nodes[stack[i].node], true
				}
				if !yield(Path[T, C]{nodes, b.Cost}) {
					return
				}
			}
			if barred[top.node] = round; top.fruitful {
				round++
			}
			stack = stack[:len(stack)-1]
		}
	}
}

// Count returns the number of paths, without listing them, by one addition for
// each edge. Only the ways across a knot of cycles of cost 0 must be tried one by
// one: a large knot gives [ErrLimit].
func (b *BestPaths[T, C]) Count(ctx context.Context) (*big.Int, error) {
	if len(b.nodes) == 0 {
		return new(big.Int), nil
	}
	g := graph.Func(func(v int32, visit func(int32)) {
		if ctx.Err() == nil {
			for _, next := range b.after(v) {
				visit(next)
			}
		}
	}).WithIndex(len(b.nodes), func(v int32) int { return int(v) })
	n, err := CountPaths(ctx, g, 0, func(v int32) bool { return len(b.after(v)) == 0 })
	if errors.Is(err, graph.ErrCycle) {
		n, err = b.countAcross(ctx, graph.StrongComponents(g, 0))
	}
	if ctx.Err() != nil { // g has lost edges
		return nil, ctx.Err()
	}
	if errors.Is(err, ErrLimit) {
		return nil, fmt.Errorf("%w in counting the best paths; give free moves a cost, or list some with All", ErrLimit)
	}
	return n, err
}

// countAcross counts in a graph without cycles, whose nodes are the loopless
// ways into each knot. Way v is just node v, as entered from another knot.
func (b *BestPaths[T, C]) countAcross(ctx context.Context, knots [][]int32) (*big.Int, error) {
	type way struct {
		node   int32
		before ref
	}
	var ways paged.Slice[way]
	knotOf, met := make([]int32, len(b.nodes)), make([]bool, len(b.nodes))
	for i, knot := range knots {
		for _, v := range knot {
			knotOf[v] = int32(i)
		}
	}
	for v := range b.nodes {
		ways.Push(way{node: int32(v)})
	}
	passes := func(w, v int32) bool {
		for at := refTo(w); met[v] && at != 0; at = ways.At(at.id()).before {
			if ways.At(at.id()).node == v {
				return true
			}
		}
		return false
	}
	g := graph.Func(func(w int32, visit func(int32)) {
		v := ways.At(w).node
		met[v] = true
		for _, next := range b.after(v) {
			if knotOf[next] != knotOf[v] {
				visit(next)
			} else if !passes(w, next) {
				ways.Push(way{next, refTo(w)})
				visit(int32(ways.Len() - 1))
			}
		}
	})
	return CountPaths(ctx, g, 0, func(w int32) bool { return len(b.after(ways.At(w).node)) == 0 })
}
