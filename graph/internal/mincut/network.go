package mincut

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// A network is an undirected graph with no self-loops or parallel links.
// Each link is an arc from either end.
type network[W Weight] struct {
	first  []int32 // node v has arcs first[v] to first[v+1]
	arcs   []arc[W]
	chains []chain // by node
}

type arc[W Weight] struct {
	weight  W
	to      int32
	reverse int32 // the arc from the other end; set only for flows
}

// A chain is a run of original nodes, linked by solver.next.
type chain struct{ head, tail int32 }

func networkBytes[W Weight](n, arcs int) int64 {
	return memory.Of[int32](n) + memory.Of[chain](n) + memory.Of[arc[W]](arcs)
}

func (n *network[W]) len() int { return len(n.chains) }

func (n *network[W]) arcsOf(v int32) []arc[W] { return n.arcs[n.first[v]:n.first[v+1]] }

// read makes the first network.
func (s *solver[W]) read(ctx context.Context, l *snapshot.Links, weight func(e int32) W) {
	n := l.Len()
	// List each edge at both its ends; at its head, with the tail complemented.
	first, ends := make([]int32, n+2), make([]arc[W], 2*l.EdgeLen())
	if l.Each(ctx, func(_, from, to int32) { first[from+2]++; first[to+2]++ }) != nil {
		return
	}
	for v := range n {
		first[v+2] += first[v+1]
	}
	add := func(v, to int32, w W) { ends[first[v+1]] = arc[W]{weight: w, to: to}; first[v+1]++ }
	if l.Each(ctx, func(e, from, to int32) { w := weight(e); add(from, to, w); add(to, ^from, w) }) != nil {
		return
	}

	// Gather in place: a node's links never outnumber the ends already read.
	s.network = network[W]{make([]int32, 1, n+1), ends[:0], make([]chain, n)}
	incoming := s.pull
	for v := int32(0); v < n && ctx.Err() == nil; v++ {
		start := len(s.arcs)
		for _, a := range ends[first[v]:first[v+1]] {
			if a.to == v || ^a.to == v {
				continue
			}
			if a.to >= 0 {
				s.gather(&s.network, start, a.to, a.weight)
			} else {
				s.gather(&s.network, start, ^a.to, 0)
				incoming[^a.to] = s.add(incoming[^a.to], a.weight)
			}
		}
		for i := start; i < len(s.arcs); i++ {
			a := &s.arcs[i]
			a.weight, incoming[a.to] = max(a.weight, incoming[a.to]), 0
		}
		s.first, s.chains[v] = append(s.first, int32(len(s.arcs))), chain{v, v}
	}
}

// gather adds weight to a link of n's last node, whose arcs begin at start.
// A slot is trusted only if it points to the right arc, so none needs clearing.
func (s *solver[W]) gather(n *network[W], start int, to int32, weight W) {
	if i := int(s.slot[to]); i >= start && i < len(n.arcs) && n.arcs[i].to == to {
		n.arcs[i].weight = s.add(n.arcs[i].weight, weight)
		return
	}
	s.slot[to] = int32(len(n.arcs))
	n.arcs = append(n.arcs, arc[W]{weight: weight, to: to})
}

// contract replaces the network by one with a node for each set.
func (s *solver[W]) contract(ctx context.Context) {
	const none = -1
	n := int32(s.len())
	// Number the sets, and thread the members of each from its head.
	id, following, heads := s.rank[:n], make([]int32, n), s.order[:0]
	for v := range id {
		id[v] = none
	}
	for v := int32(0); v < n && ctx.Err() == nil; v++ {
		leader := s.sets.Leader(v)
		if id[leader] == none {
			id[leader], heads = int32(len(heads)), append(heads, none)
		}
		id[v] = id[leader]
		following[v], heads[id[v]] = heads[id[v]], v
	}

	merged := network[W]{append(s.spare.first[:0], 0), s.spare.arcs[:0], s.spare.chains[:0]}
	if merged.arcs == nil && len(heads) > 1 {
		merged.arcs = make([]arc[W], 0, len(s.arcs))
	}
	for set := 0; set < len(heads) && ctx.Err() == nil; set++ {
		start, whole := len(merged.arcs), s.chains[heads[set]]
		for v := heads[set]; v != none && ctx.Err() == nil; v = following[v] {
			if v != heads[set] {
				s.next[whole.tail], whole.tail = s.chains[v].head, s.chains[v].tail
			}
			for _, a := range s.arcsOf(v) {
				if to := id[a.to]; int(to) != set {
					s.gather(&merged, start, to, a.weight)
				}
			}
		}
		merged.first, merged.chains = append(merged.first, int32(len(merged.arcs))), append(merged.chains, whole)
	}
	s.network, s.spare, s.merges = merged, s.network, 0
	clear(s.sets[:n])
}
