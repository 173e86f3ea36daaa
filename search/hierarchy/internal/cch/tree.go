package cch

import (
	"github.com/frontier/frontier/search/hierarchy/internal/dissect"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// buildTree sets the nodes, except for their arcs, from the elimination tree of an
// order. It returns the tree's postorder, which gives the same arcs, and each
// node's rank in that.
func (s *Shape) buildTree(p *poll.Poller, g *dissect.Graph, order []int32) (postorder, rank []int32) {
	n := g.Len()
	parent := eliminationTree(p, g, order)
	size := poll.Fill(p, make([]int32, n), 1) // of each subtree
	for i, above := range parent {
		if p.Spend(1); above >= 0 {
			size[above] += size[i]
		}
	}
	// From the top, each node takes the highest ranks that its parent has left.
	postorder, rank = make([]int32, n), make([]int32, n)
	s.nodes = make([]node, n+1)
	left, leftForRoots := make([]int32, n), n
	for i := n - 1; i >= 0; i-- {
		p.Spend(4)
		from, above, depth := &leftForRoots, int32(-1), 0
		if parent[i] >= 0 {
			from, above = &left[parent[i]], rank[order[parent[i]]]
			depth = int(s.nodes[above].depth) + 1
		}
		v := *from - 1
		*from -= size[i]
		left[i], postorder[v], rank[order[i]] = v, order[i], v
		s.nodes[v], s.height = node{parent: above, busy: -1, depth: uint16(depth)}, max(s.height, depth+1)
		if size[i] > n/busyShare {
			s.nodes[v].busy = 0
		}
	}
	for v := n - 1; v >= 0; v-- {
		if p.Spend(1); s.nodes[v].busy == 0 {
			s.nodes[v].busy, s.busy = int32(len(s.busy)), append(s.busy, v)
		}
	}
	return postorder, rank
}

// eliminationTree returns each node's parent, or -1, with nodes numbered by
// their place in order. It is Liu's algorithm: a node adopts the roots of the
// trees that hold its lower neighbours.
func eliminationTree(p *poll.Poller, g *dissect.Graph, order []int32) []int32 {
	n := g.Len()
	place := make([]int32, n)
	for i, v := range order {
		p.Spend(1)
		place[v] = int32(i)
	}
	parent := poll.Fill(p, make([]int32, n), -1)
	ancestor := poll.Fill(p, make([]int32, n), -1) // shortens the way to a root
	for i := range n {
		p.Spend(1)
		for _, w := range g.Neighbors(order[i]) {
			for j := place[w]; 0 <= j && j < i; j, ancestor[j] = ancestor[j], i {
				if p.Spend(1); ancestor[j] < 0 {
					parent[j] = i
				}
			}
		}
	}
	return parent
}
