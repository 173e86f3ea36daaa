package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
	"github.com/frontier/frontier/internal/paged"
	"github.com/frontier/frontier/internal/queue"
)

// BellmanFord returns the cheapest path from any start to every node that can be
// reached, where edges may have negative costs. The tree yields its nodes in the
// order they were first seen. If a cycle of negative cost can be reached, the
// error is a [*graph.CycleError] with that cycle's nodes; to look for one
// anywhere, start from every node. With floats, a cycle is negative if going round
// it lowers the rounded sum.
//
// A cost that is NaN or -Inf gives [graph.ErrCost]. A sum too low for C gives
// [graph.ErrOverflow], as does one too high if its node is reached no other way.
// A graph that needs more than about 2 GiB, or is endless, gives [ErrLimit].
//
// Time is nodes times edges at worst, and usually a few passes over the edges.
// Memory is in proportion to the nodes.
func BellmanFord[T comparable, C graph.Cost](ctx context.Context, g graph.Weighted[T, C], starts ...T) (*Tree[T, C], error) {
	r := new(relaxation[T, C])
	r.graph.Signed = true
	r.graph.OpenWeighted(g)
	r.tree.nodes = &r.graph.Table
	for _, v := range starts {
		if id, added := r.graph.Intern(v); added {
			r.graph.At(id).Value = treeNode[C]{parent: noParent, reached: true}
			r.threads.Push(treeThread{attached: true, queued: true})
			r.waiting.Push(0, id)
		}
	}
	for r.waiting.Len() > 0 {
		if err := r.scan(ctx, r.waiting.Pop().ID); err != nil {
			return nil, err
		}
	}
	t := &Tree[T, C]{r.tree.nodes, make([]int32, r.graph.Len())}
	for id := range int32(r.graph.Len()) {
		if e := r.graph.At(id); !e.Value.reached {
			return nil, overflowOnWay[T, C](e.Node)
		}
		t.reached[id] = id
	}
	r.threads, r.waiting = paged.Slice[treeThread]{}, queue.Queue{} // t keeps r alive
	return t, nil
}

// A relaxation is Bellman-Ford with Tarjan's subtree disassembly. When a node
// becomes cheaper, those below it leave the tree until the saving reaches them.
// That spares their scans, and shows a negative cycle as soon as it closes.
type relaxation[T comparable, C graph.Cost] struct {
	graph   nodes.Explorer[T, C, treeNode[C]]
	tree    Tree[T, C]
	threads paged.Slice[treeThread]
	waiting queue.Queue // first in, first out: every key is 0
}

// A treeThread links the tree's nodes in preorder, so that a node's descendants
// are the deeper ones that follow it.
type treeThread struct {
	prev, next       ref
	depth            int32
	attached, queued bool
}

// scan relaxes the edges of one node.
func (r *relaxation[T, C]) scan(ctx context.Context, from int32) error {
	const threadBytes = 20 // with its place in Tree.reached
	if err := r.graph.Check(ctx); err != nil {
		return err
	}
	if r.graph.Bytes()+r.waiting.Bytes()+threadBytes*int64(r.graph.Len()) > fixedBudget {
		return nodes.LimitError(r.graph.Len(), mendByBounding)
	}
	if r.threads.At(from).queued = false; !r.threads.At(from).attached {
		return nil
	}
	edges, err := r.graph.Edges(from)
	for r.threads.Len() < r.graph.Len() {
		r.threads.Push(treeThread{})
	}
	base := r.graph.At(from).Value.cost
	for _, e := range edges {
		to := r.graph.At(e.To)
		sum, fits := cost.AddSigned(base, e.Cost)
		if !fits && e.Cost > 0 {
			continue
		}
		// Rounding can swallow a saving, so a detached node comes back at its old cost too.
		if fits && to.Value.reached && (sum > to.Value.cost || sum == to.Value.cost && r.threads.At(e.To).attached) {
			continue
		}
		if r.detach(e.To, from) {
			return &graph.CycleError[T]{Nodes: r.tree.descent(to.Value.parent, from)}
		}
		if !fits {
			return overflowOnWay[T, C](to.Node)
		}
		to.Value = treeNode[C]{sum, refTo(from), true}
		r.attach(e.To, from)
	}
	return err
}

// detach takes a node and its descendants out of the tree,
// and reports whether from was among them.
func (r *relaxation[T, C]) detach(id, from int32) bool {
	top := r.threads.At(id)
	if !top.attached {
		return false
	}
	top.attached = false
	next := top.next
	for ; next != 0 && r.threads.At(next.id()).depth > top.depth; next = r.threads.At(next.id()).next {
		r.threads.At(next.id()).attached = false
	}
	r.link(top.prev, next)
	return !r.threads.At(from).attached
}

// attach puts a node below its parent, and queues it.
func (r *relaxation[T, C]) attach(id, parent int32) {
	t, above := r.threads.At(id), r.threads.At(parent)
	t.depth, t.attached = above.depth+1, true
	r.link(refTo(id), above.next)
	r.link(refTo(parent), refTo(id))
	if !t.queued {
		t.queued = true
		r.waiting.Push(0, id)
	}
}

func (r *relaxation[T, C]) link(prev, next ref) {
	if prev != 0 {
		r.threads.At(prev.id()).next = next
	}
	if next != 0 {
		r.threads.At(next.id()).prev = prev
	}
}
