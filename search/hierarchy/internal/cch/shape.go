// Package cch is a customizable contraction hierarchy (Dibbelt, Strasser and
// Wagner) on numbered nodes, with costs as the keys of internal/cost.
//
// Nodes are ranked by nested dissection. Eliminating them in that order joins
// the higher neighbours of each by arcs, and then every cheapest path has a twin
// that goes up by arcs to its highest node and then down. There are three steps:
//
//  1. A [Shape] holds the arcs. It depends only on which edges there are.
//  2. A [Metric] gives the arcs costs, and lists those that cheapest paths
//     need. It takes two passes over the triangles of arcs.
//  3. A query searches upwards from both ends.
//
// A node's parent is the lowest of its higher neighbours. In the elimination tree
// that this makes, all its higher neighbours are its ancestors. So a query needs
// no priority queue, as it visits the ancestors in turn; and among the ancestors
// of one node, depth is as good as a name. An arc therefore stores only the depth
// of its upper end, and all working memory is indexed by depth. That is a few
// hundred entries for a city, which stay in the processor's nearest cache.
package cch

import (
	"context"
	"fmt"
	"math/bits"
	"slices"
	"sync"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search/hierarchy/internal/dissect"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// advice says what to do about a hierarchy that needs too much memory.
const advice = "search the graph itself with search.Dijkstra or search.AStar"

// The most triangles that a hierarchy may have. Roads have under 100 for each
// node, and an open grid of 512 by 512 cells about 5,000; a random graph of as
// many nodes would have a billion. A triangle takes some 6 ns, so the least limit
// allows any graph 3 seconds and the greatest allows none a minute.
const (
	trianglesPerNode  = 1 << 14
	leastTriangles    = 1 << 29
	greatestTriangles = 1 << 33
)

// Limits that keep depths within 16 bits, and slots within 32.
const (
	maxHeight = 1 << 14
	maxArcs   = 1<<30 - 1
)

// A Shape is the part of a hierarchy that does not depend on costs. It numbers
// nodes by rank, which is a postorder of the elimination tree.
type Shape struct {
	Tails, Heads []int32 // by edge

	slots   []int32  // by edge: 2*arc+direction, or -1 for a self-loop
	nodes   []node   // with one more, whose first is the number of arcs
	upper   []uint16 // by arc: the depth of its upper end; ascending among a node's arcs
	height  int      // more than every depth
	gapBits int      // the bits of a via that an arc's number leaves over

	busy     []int32 // highest first
	busyArcs int

	queries sync.Pool // of *query
}

type node struct {
	parent int32 // -1 at a root
	first  int32 // of its arcs
	busy   int32 // its place among the busy nodes, or -1
	depth  uint16
}

// A node is busy if its subtree has one node in busyShare, so that as many
// queries pass through it. In New York that is under 1% of the nodes, and pruning
// their arcs spares a query nearly as much as pruning all would: two fifths.
const busyShare = 128

// NewShape returns the shape of a graph of n nodes, and those nodes in order of
// rank. It keeps tails and heads, and renumbers them. A node's edges must be
// consecutive. The caller holds so many bytes already.
func NewShape(ctx context.Context, n int32, tails, heads []int32, held int64) (s *Shape, order []int32, err error) {
	defer poll.Recover(&err)
	p, meter := poll.New(ctx), memory.NewMeter(ctx)
	if err := meter.Check(held+2*memory.Slice(tails)+dissect.Bytes(int(n), len(tails)), advice); err != nil {
		return nil, nil, err
	}
	maxTriangles := min(max(trianglesPerNode*int64(n), leastTriangles), greatestTriangles)
	g := dissect.NewGraph(p, n, tails, heads)
	order, ok := dissect.Order(p, g, maxTriangles)
	if !ok {
		return nil, nil, errNoSeparators
	}
	s = &Shape{Tails: tails, Heads: heads}
	order, rank := s.buildTree(p, g, order)
	if s.height > maxHeight || !s.countArcs(p, g, order, rank, maxTriangles) {
		return nil, nil, errNoSeparators
	}
	if err := meter.Check(held+s.customizingBytes(), advice); err != nil {
		return nil, nil, err
	}
	s.upper = make([]uint16, 0, s.nodes[n].first)
	s.eliminate(p, g, order, rank, func(_ int32, set depthSet) bool {
		s.upper = set.appendTo(s.upper)
		return true
	})
	s.gapBits = 31 - bits.Len(uint(len(s.upper))|1)
	s.placeEdges(p, rank)
	return s, order, nil
}

var errNoSeparators = fmt.Errorf("%w: the graph has no small separators, sets of few nodes that split it as bridges split a city, "+
	"so a hierarchy would take too long to prepare; use search.Dijkstra, search.Bidirectional or search.CostTable", memory.ErrLimit)

func (s *Shape) len() int32 { return int32(len(s.nodes) - 1) }

// arcs returns the first of v's arcs, and the depths that they lead up to.
func (s *Shape) arcs(v int32) (first int32, upper []uint16) {
	first = s.nodes[v].first
	return first, s.upper[first:s.nodes[v+1].first]
}

// arcTo returns the arc that leads from v up to the given depth.
func (s *Shape) arcTo(v int32, depth uint16) int32 {
	first, upper := s.arcs(v)
	i, _ := slices.BinarySearch(upper, depth)
	return first + int32(i)
}

func (s *Shape) maxGap() int32 { return 1<<s.gapBits - 1 }

// countArcs sets where each node's arcs begin, unless there are too many arcs or triangles.
func (s *Shape) countArcs(p *poll.Poller, g *dissect.Graph, order, rank []int32, maxTriangles int64) bool {
	return s.eliminate(p, g, order, rank, func(v int32, set depthSet) bool {
		k := set.len()
		if s.nodes[v+1].first = s.nodes[v].first + int32(k); s.nodes[v].busy >= 0 {
			s.busyArcs += k
		}
		maxTriangles -= int64(k * (k - 1) / 2)
		return maxTriangles >= 0 && s.nodes[v+1].first <= maxArcs
	})
}

// eliminate gives visit each node in turn with its higher neighbours, and
// reports whether visit always returned true. They are its own in g, and those
// that its children hand up.
func (s *Shape) eliminate(p *poll.Poller, g *dissect.Graph, order, rank []int32, visit func(int32, depthSet) bool) bool {
	words := s.height/64 + 1
	sets := make(depthSet, s.height*words) // one for each depth
	for v := range s.len() {
		d := int(s.nodes[v].depth)
		set := sets[d*words:][:d/64+1]
		neighbors := g.Neighbors(order[v])
		p.Spend(len(neighbors) + 8*len(set))
		for _, w := range neighbors {
			if w = rank[w]; w > v {
				above := s.nodes[w].depth
				set[above/64] |= 1 << (above % 64)
			}
		}
		set[d/64] &^= 1 << (d % 64)
		if !visit(v, set) {
			return false
		}
		if d > 0 {
			for i, word := range set {
				sets[(d-1)*words+i] |= word
			}
		}
		clear(set)
	}
	return true
}

// placeEdges renumbers the edges' ends by rank, and finds their slots.
func (s *Shape) placeEdges(p *poll.Poller, rank []int32) {
	s.slots = make([]int32, len(s.Tails))
	for e := range s.slots {
		p.Spend(4)
		tail, head := rank[s.Tails[e]], rank[s.Heads[e]]
		s.Tails[e], s.Heads[e] = tail, head
		switch arc := s.arcTo(min(tail, head), s.nodes[max(tail, head)].depth); {
		case tail < head:
			s.slots[e] = 2*arc + up
		case tail > head:
			s.slots[e] = 2*arc + down
		default:
			s.slots[e] = -1
		}
	}
}

// The directions of an arc.
const (
	up   = 0
	down = 1
)

// A depthSet has a bit for each depth.
type depthSet []uint64

func (set depthSet) len() (n int) {
	for _, word := range set {
		n += bits.OnesCount64(word)
	}
	return n
}

func (set depthSet) appendTo(depths []uint16) []uint16 {
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			depths = append(depths, uint16(64*i+bits.TrailingZeros64(word)))
		}
	}
	return depths
}
