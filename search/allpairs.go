package search

import (
	"context"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/listing"
	"github.com/frontier/frontier/internal/nodes"
)

// AllPairs returns the cheapest paths between every two of the chosen nodes:
// pairs[a].CostTo(b) is the cost from a to b, and pairs[a].PathTo(b) the path,
// which may pass through any node. Each [Tree] reaches only chosen nodes, its own
// among them, nearest first. A node chosen twice counts once. With none chosen
// it takes all of a graph that can list its nodes, as [graph.TopoSort] does.
//
// It makes one [Dijkstra] search from each chosen node, as far as the last of
// the others, and keeps only the nodes on the paths. The errors are those of a
// [Walk], with [ErrLimit] at about 2 GiB; a pair without a path is not one.
// For negative costs, call [BellmanFord] from each node.
func AllPairs[T comparable, C graph.Cost](ctx context.Context, g graph.Weighted[T, C], chosen ...T) (map[T]*Tree[T, C], error) {
	chosen, err := listing.Roots(g, chosen)
	if err != nil {
		return nil, err
	}
	p := pairing[T, C]{walk: CheapestFirst(g)}
	p.walk.MaxNodes = -1
	for _, v := range chosen {
		p.chosen.Intern(v)
	}
	pairs := make(map[T]*Tree[T, C], p.chosen.Len())
	for id := range int32(p.chosen.Len()) {
		start := p.chosen.At(id).Node
		t, err := p.from(ctx, start)
		if err != nil {
			return nil, err
		}
		pairs[start] = t
		p.treeBytes += t.nodes.Bytes()
	}
	return pairs, nil
}

type pairing[T comparable, C graph.Cost] struct {
	walk      *Walk[T, C]
	chosen    nodes.Table[T, struct{}]
	treeBytes int64
}

func (p *pairing[T, C]) from(ctx context.Context, start T) (*Tree[T, C], error) {
	w, t := p.walk, &Tree[T, C]{nodes: new(nodes.Table[T, treeNode[C]])}
	w.Reset(start)
	for len(t.reached) < p.chosen.Len() {
		if w.heldBytes()+p.treeBytes+t.nodes.Bytes() > fixedBudget {
			return nil, nodes.LimitError(w.nodes.Len(), "choose fewer nodes, or "+mendByBounding)
		}
		id, err := w.step(ctx, nil)
		if id == stepOver {
			return t, w.outcome(err, nil)
		}
		if p.chosen.Find(w.nodes.At(id).Node) >= 0 {
			if err := t.graft(ctx, w, id); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

// graft copies w's path to the node it has just visited, back to where that joins t.
func (t *Tree[T, C]) graft(ctx context.Context, w *Walk[T, C], id int32) error {
	e := w.nodes.At(id)
	at, added := t.nodes.Intern(e.Node)
	t.nodes.At(at).Value.reached = true
	t.reached = append(t.reached, at)
	for added {
		if err := t.nodes.Check(ctx); err != nil {
			return err
		}
		sum, parent := e.Value.cost, noParent
		if added = e.Value.parent != noParent; added {
			e = w.nodes.At(e.Value.parent.id())
			id, added = t.nodes.Intern(e.Node)
			parent = refTo(id)
		}
		link := &t.nodes.At(at).Value
		link.cost, link.parent, at = sum, parent, id
	}
	return nil
}
