// Package dissect orders the nodes of a graph by nested dissection.
//
// Eliminating a node joins all its remaining neighbours to one another. A good
// order adds few edges in this way, and puts few nodes above any one. Nested
// dissection finds a small separator, whose removal splits the graph, puts it
// last, and orders each side in the same way. The outline:
//
//  1. Nodes of low degree go first, which removes most of a road network (thin.go).
//  2. A connected part is split by a minimum cut between its two far ends, in
//     several directions and at several balances (separator.go, flow.go).
//  3. A small part is ordered by least degree (leaf.go).
//
// A split leaves no side more than three quarters of its part, so there are
// O(log n) levels, and each costs some dozens of breadth-first searches.
package dissect

import (
	"math"
	"slices"
	"sort"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// Bytes estimates the memory that NewGraph and Order need at once: some twenty
// numbers for each node, and four copies of the edges in both directions.
func Bytes(nodes, edges int) int64 {
	return 20*memory.Of[int32](nodes) + 8*memory.Of[int32](edges)
}

// maxSeparator is the most nodes in a separator; a continent's roads need a few
// hundred. A query relaxes the arcs between all of them, which for this many takes
// about a millisecond. A grid with larger ones has too many triangles in any case,
// and this refuses it at its first separator.
const maxSeparator = 1000

// Order returns the nodes of g in the order in which to eliminate them. It gives
// up, and reports false, at a part with no small separator, or as soon as the
// separators alone would form more than about maxTriangles triangles. It goes a
// level at a time, so that it meets the largest separators first.
func Order(p *poll.Poller, g *Graph, maxTriangles int64) ([]int32, bool) {
	core, order := thin(p, g)
	n := core.Len()
	// From here on the order is built backwards, with nodes as core numbers them.
	thinned := len(order)
	leaves, finder := newLeafOrderer(&core.Graph), newFinder(p, n)
	var waiting []part
	found := func(c part) {
		if c.Len() > leafSize {
			waiting = append(waiting, c)
		} else {
			order = leaves.appendReversed(p, order, c.ids)
		}
	}
	scratch, separated := make([]int32, n), boundaries{whole: &core.Graph, mark: make([]int32, n)}
	(&part{core.Graph, identity(p, n)}).components(p, nil, scratch, found)
	for triangles := maxTriangles; len(waiting) > 0; {
		c := waiting[0]
		waiting[0], waiting = part{}, waiting[1:]
		separator := hubs(&c.Graph)
		if separator == nil {
			// The separator joins the clique that the part's boundary becomes.
			boundary := separated.count(p, c.ids)
			triangles += cliqueTriangles(boundary)
			most := sort.Search(maxSeparator, func(k int) bool { return cliqueTriangles(boundary+k+1) > triangles })
			if separator = finder.separator(&c.Graph, most); separator == nil {
				return nil, false
			}
			triangles -= cliqueTriangles(boundary + len(separator))
		}
		for _, v := range separator {
			order = append(order, c.ids[v])
			separated.add(c.ids[v])
		}
		c.components(p, separator, scratch, found)
	}
	slices.Reverse(order[thinned:])
	for i, v := range order[thinned:] {
		p.Spend(1)
		order[thinned+i] = core.ids[v]
	}
	return order, true
}

// cliqueTriangles returns the triangles among k nodes, without overflow.
func cliqueTriangles(k int) int64 {
	n := int64(min(k, 1<<20))
	return n * (n - 1) * (n - 2) / 6
}

// boundaries counts the nodes of separators that parts touch.
type boundaries struct {
	whole *Graph
	mark  []int32 // by node: 0 unless it is in a separator; calls, once this call has counted it
	calls int32
}

func (b *boundaries) add(v int32) { b.mark[v] = -1 }

func (b *boundaries) count(p *poll.Poller, ids []int32) (n int) {
	b.calls++
	for _, v := range ids {
		p.Spend(b.whole.degree(v))
		for _, w := range b.whole.Neighbors(v) {
			if b.mark[w] != 0 && b.mark[w] != b.calls {
				b.mark[w] = b.calls
				n++
			}
		}
	}
	return n
}

// hubs returns the nodes, such as a depot joined to everything, that have more
// neighbours than a planar graph's separator has nodes. They belong on top, and
// would bring all other nodes so close together that g had no far ends.
func hubs(g *Graph) (nodes []int32) {
	most := int(3 * math.Sqrt(float64(g.Len())))
	for v := range g.Len() {
		if g.degree(v) > most {
			nodes = append(nodes, v)
		}
	}
	return nodes
}

func identity(p *poll.Poller, n int32) []int32 {
	ids := make([]int32, n)
	for v := range n {
		p.Spend(1)
		ids[v] = v
	}
	return ids
}
