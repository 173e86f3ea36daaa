package search

// The textbook Bellman-Ford relaxes every edge, as many times over as there are
// nodes. This one scans the edges only of nodes that have become cheaper, first
// in, first out, and uses Tarjan's subtree disassembly: when a node becomes
// cheaper, those below it leave the tree of paths until the saving reaches them.
// That spares their scans, and shows a negative cycle as soon as it closes.
//
// With floats, rounding can make a node look cheaper by way of its own
// descendant although the cycle is not negative. That edge is passed over. Each
// cost is thus always that of a loopless path, and a node set in the nth pass
// over the queue is at least n deep, so there are no more passes than nodes.

import (
	"context"
	"math/big"
	"slices"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/explore"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
)

// BellmanFord returns the cheapest path from any start to every node that can be
// reached, where edges may have negative costs. The tree yields its nodes in the
// order they were first seen. If a cycle of negative cost can be reached, the
// error is a [*graph.CycleError] with that cycle's nodes; to look for one
// anywhere, start from every node.
//
// With floats, paths are cheapest to within rounding. A cycle is reported only if
// the exact sum of its own edges is below 0, whatever the path to it costs. One
// that is too slight to lower that path's rounded cost goes unnoticed.
//
// A cost that is NaN or -Inf gives [graph.ErrCost]. A sum too low for C gives
// [graph.ErrOverflow], as does one too high if its node is reached no other way.
// At the memory limit (see [WithMemoryLimit]), as on an endless graph, the error
// is [ErrLimit].
//
// Time is nodes times edges at worst, and usually a few passes over the edges.
// Memory is in proportion to the nodes.
func BellmanFord[T comparable, C graph.Cost](ctx context.Context, g graph.Weighted[T, C], starts ...T) (*Tree[T, C], error) {
	b := &bellmanFord[T, C]{ctx: ctx, meter: memory.NewMeter(ctx), indexed: mayHaveIndex(g)}
	b.graph = new(explore.Explorer[T, C, treeNode[C]])
	b.graph.Signed = true
	b.graph.OpenWeighted(g)
	for _, v := range starts {
		if id, added := b.graph.Intern(v); added {
			b.graph.At(id).Value = treeNode[C]{parent: noParent, reached: true}
			b.addNodes()
			b.tree.addRoot(id)
		}
	}
	for id := b.tree.dequeue(); id >= 0; id = b.tree.dequeue() {
		if err := b.scan(id); err != nil {
			return nil, err
		}
	}
	return b.result()
}

func mayHaveIndex[T comparable, C graph.Cost](g graph.Weighted[T, C]) bool {
	if implicit, ok := g.(graph.Implicit[T, C]); ok {
		return implicit.IndexLen() > 0
	}
	_, ok := g.(graph.Indexed[T])
	return ok
}

type bellmanFord[T comparable, C graph.Cost] struct {
	ctx       context.Context
	meter     memory.Meter
	graph     *explore.Explorer[T, C, treeNode[C]]
	indexed   bool
	tree      preorderTree
	lastEdges paged.Slice[float64] // with floats, the cost of the edge from each node's parent
}

// addNodes gives a place to each node that the graph has found.
func (b *bellmanFord[T, C]) addNodes() {
	for b.tree.nodes.Len() < b.graph.Len() {
		if b.tree.addNode(); cost.IsFloat[C]() {
			b.lastEdges.Push(0)
		}
	}
}

// check returns the error of the context or of the memory limit.
func (b *bellmanFord[T, C]) check() error {
	if err := b.graph.Check(b.ctx); err != nil {
		return err
	}
	n := b.graph.Len()
	held := b.graph.Bytes() + b.tree.nodes.Bytes() + b.lastEdges.Bytes() + memory.Of[int32](n)
	if b.indexed { // result will copy the nodes
		held += memory.Of[T](n) + memory.Of[treeNode[C]](n)
	}
	return b.meter.Check(held, boundTheGraph)
}

// scan relaxes the edges of one node.
func (b *bellmanFord[T, C]) scan(from int32) error {
	if err := b.check(); err != nil || !b.tree.at(from).attached {
		return err
	}
	edges, err := b.graph.Edges(from)
	b.addNodes()
	base := b.graph.At(from).Value.cost
	for _, e := range edges {
		sum, fits := cost.AddSigned(base, e.Cost)
		if !fits && e.Cost > 0 {
			continue
		}
		// Rounding can swallow a saving, so a detached node comes back at its old cost too.
		to := &b.graph.At(e.To).Value
		if fits && to.reached && (sum > to.cost || sum == to.cost && b.tree.at(e.To).attached) {
			continue
		}
		if b.tree.at(e.To).attached && b.tree.isAncestor(e.To, from) {
			if err := b.negativeCycle(from, e.To, e.Cost); err != nil {
				return err
			}
			continue
		}
		if !fits {
			return overflowOnWay[T, C](b.graph.At(e.To).Node)
		}
		if *to = (treeNode[C]{sum, refTo(from), true}); cost.IsFloat[C]() {
			*b.lastEdges.At(e.To) = float64(e.Cost)
		}
		b.tree.move(e.To, from)
	}
	return err
}

// negativeCycle returns as an error the cycle that an edge to an ancestor closes,
// unless it only seemed negative through rounding.
func (b *bellmanFord[T, C]) negativeCycle(from, to int32, edge C) error {
	if cost.IsFloat[C]() {
		edges := []float64{float64(edge)}
		for id := from; id != to; id = b.tree.at(id).parent {
			edges = append(edges, *b.lastEdges.At(id))
		}
		if negative, err := sumIsNegative(b.ctx, edges); !negative {
			return err
		}
	}
	var cycle []T
	for id := from; id != b.tree.at(to).parent; id = b.tree.at(id).parent {
		cycle = append(cycle, b.graph.At(id).Node)
	}
	slices.Reverse(cycle)
	return &graph.CycleError[T]{Nodes: cycle}
}

// sumIsNegative reports whether the exact sum of finite terms is below 0.
func sumIsNegative(ctx context.Context, terms []float64) (bool, error) {
	var sum, term big.Float
	sum.SetPrec(big.MaxPrec) // it grows only as long as it needs to
	for _, x := range terms {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		sum.Add(&sum, term.SetFloat64(x))
	}
	return sum.Sign() < 0, nil
}

// result returns the tree. If the search's table finds nodes by the graph's
// index, which may change, they are copied to one that hashes them.
func (b *bellmanFord[T, C]) result() (*Tree[T, C], error) {
	t := &Tree[T, C]{nodes: &b.graph.Table, reached: make([]int32, b.graph.Len())}
	if b.indexed {
		t.nodes = new(nodes.Table[T, treeNode[C]])
	}
	for id := range int32(b.graph.Len()) {
		e := b.graph.At(id)
		if !e.Value.reached {
			return nil, overflowOnWay[T, C](e.Node)
		}
		if err := t.nodes.Check(b.ctx); err != nil {
			return nil, err
		}
		if t.reached[id] = id; b.indexed {
			t.nodes.Intern(e.Node)
			t.nodes.At(id).Value = e.Value
		}
	}
	return t, nil
}
