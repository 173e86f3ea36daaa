// Package mincut finds the cheapest way to split an undirected graph in two.
//
// It keeps the best cut seen, whose cost is the bound, and merges nodes that no
// cheaper cut needs to separate, until one node is left. Each round:
//
//  1. orders the nodes by maximum adjacency, as Stoer and Wagner do, and tries
//     each single node and the best prefix of that order as a cut;
//  2. merges a node with a neighbour that takes half its weight (Padberg and
//     Rinaldi), which disposes of paths and cycles;
//  3. merges the ends of every link that the order proves to be joined at least
//     as strongly as the bound (Nagamochi, Ono and Ibaraki).
//
// A few rounds are enough for most graphs. Where every node looks alike, as on a
// torus, a round merges almost nothing, and flows take over (flow.go).
//
// For V nodes and E links, a round takes O(E log V) time and merges at least two
// nodes. Memory is linear. The methods here stop early when their context ends,
// and their results then mean nothing. Only solve reports it.
package mincut

import (
	"context"
	"math"

	"github.com/frontier/frontier/graph/internal/disjoint"
	"github.com/frontier/frontier/graph/internal/idheap"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// A round has stalled if it merges fewer than one node in stallRatio. More than
// that halves the graph within a dozen rounds.
const stallRatio = 16

// Weight is the set of types that costs are computed in.
type Weight interface{ uint64 | float64 }

// A Cut splits the nodes in two.
type Cut[W Weight] struct {
	Side     []bool // by node: whether it is with node 0
	Cost     W
	Overflow bool // the cost does not fit W
}

type solver[W Weight] struct {
	network[W]
	spare network[W] // the memory for the next round's network

	// Each node stands for a chain of the original nodes. Merging links chains
	// end to end, so a chain that was noted earlier stays intact.
	next  []int32 // by original node
	best  []chain // one side of the best cut
	bound W

	ceiling   W    // integer sums stop here
	saturated bool // one did

	sets   disjoint.Sets // the nodes to merge
	merges int
	order  []int32
	rank   []int32 // by node: its place in order
	degree []W     // by node: the weight of its links
	pull   []W     // by node: the weight of its links to those ordered so far
	slot   []int32 // by node: scratch for gathering parallel links
	heap   idheap.Heap[W]
}

// Bytes returns the most memory that Ints or Floats needs for l.
func Bytes(l *snapshot.Links) int64 {
	type W = uint64 // as large as a float64
	n, arcs := int(l.Len()), 2*int(l.EdgeLen())
	return 2*networkBytes[W](n, arcs) + flowBytes[W](n, arcs) + idheap.Bytes[W](n) +
		8*memory.Of[int32](n) + 2*memory.Of[W](n) + memory.Of[chain](n) + memory.Of[bool](n)
}

// Ints is solve for integers. Callers use it and Floats, so that the solver is
// compiled once and not again in every package that instantiates them.
//
//go:noinline
func Ints(ctx context.Context, l *snapshot.Links, weight func(e int32) uint64) (Cut[uint64], error) {
	return solve(ctx, l, weight)
}

// Floats is solve for floats.
//
//go:noinline
func Floats(ctx context.Context, l *snapshot.Links, weight func(e int32) float64) (Cut[float64], error) {
	return solve(ctx, l, weight)
}

// solve returns a minimum cut of l, which has at least two nodes. A link's weight
// is the greater of its two directions' sums. If l is in several pieces, the side
// of node 0 is its piece.
func solve[W Weight](ctx context.Context, l *snapshot.Links, weight func(e int32) W) (Cut[W], error) {
	s := newSolver[W](int(l.Len()))
	s.read(ctx, l, weight)
	var flowWork int64 // what flows were last allowed
	for ; s.len() > 1 && ctx.Err() == nil; s.contract(ctx) {
		if s.sortByAdjacency(ctx); len(s.order) < s.len() {
			s.setBest(s.order, 0)
			break
		}
		if s.tryCuts(ctx); s.bound == 0 {
			break
		}
		s.mergeHeavyLinks(ctx)
		s.mergeStrongLinks(ctx)
		// Flows may do the work that rounds would at this rate. If that is not
		// enough, they get another turn when the rounds' prospects are twice as bad.
		rounds := s.len() / max(s.merges, 1)
		if work := int64(rounds) * int64(len(s.arcs)); rounds > stallRatio && work > 2*flowWork && s.canFlow() {
			flowWork = work
			s.mergeByFlows(ctx, work)
		}
	}
	if err := ctx.Err(); err != nil {
		return Cut[W]{}, err
	}
	return Cut[W]{s.side(), s.bound, s.bound == s.ceiling && s.saturated}, nil
}

func newSolver[W Weight](n int) *solver[W] {
	s := &solver[W]{
		next: make([]int32, n), ceiling: math.MaxUint64,
		sets: make(disjoint.Sets, n), order: make([]int32, 0, n), rank: make([]int32, n),
		degree: make([]W, n), pull: make([]W, n), slot: make([]int32, n), heap: idheap.New[W](n),
	}
	if cost.IsFloat[W]() {
		s.ceiling = W(math.Inf(1))
	}
	return s
}

// add returns a+b, or the ceiling if that is less.
func (s *solver[W]) add(a, b W) W {
	if sum := a + b; sum >= a {
		return sum
	}
	s.saturated = true
	return s.ceiling
}

func (s *solver[W]) merge(u, v int32) {
	if s.sets.Join(u, v) {
		s.merges++
	}
}

// sortByAdjacency orders the nodes that node 0 reaches. Each is the one most
// heavily linked to those before it.
func (s *solver[W]) sortByAdjacency(ctx context.Context) {
	const unranked = math.MaxInt32
	s.order = s.order[:0]
	for v := range s.len() {
		s.rank[v], s.pull[v] = unranked, 0
	}
	for s.heap.Raise(0, 0); s.heap.Len() > 0 && ctx.Err() == nil; {
		v, _ := s.heap.Pop()
		s.rank[v], s.order = int32(len(s.order)), append(s.order, v)
		var degree W
		for _, a := range s.arcsOf(v) {
			if degree = s.add(degree, a.weight); s.rank[a.to] == unranked {
				s.pull[a.to] = s.add(s.pull[a.to], a.weight)
				s.heap.Raise(a.to, s.pull[a.to])
			}
		}
		s.degree[v] = degree
	}
}

// tryCuts lowers the bound to the best single node or prefix of the order.
func (s *solver[W]) tryCuts(ctx context.Context) {
	for i, v := range s.order {
		if s.best == nil || s.degree[v] < s.bound {
			s.setBest(s.order[i:i+1], s.degree[v])
		}
	}
	// The running sum may round or wrap, so it only picks the prefix to add up.
	var running W
	size, least := 0, s.bound
	for i, v := range s.order[:len(s.order)-1] {
		if running += s.degree[v] - s.pull[v] - s.pull[v]; running < least {
			size, least = i+1, running
		}
	}
	if size > 0 {
		s.try(ctx, s.order[:size], func(v int32) bool { return int(s.rank[v]) < size })
	}
}

// try makes side the best cut, if it is cheaper. It is the nodes for which inside is true.
func (s *solver[W]) try(ctx context.Context, side []int32, inside func(v int32) bool) {
	var sum W
	for i := 0; i < len(side) && ctx.Err() == nil; i++ {
		for _, a := range s.arcsOf(side[i]) {
			if !inside(a.to) {
				sum = s.add(sum, a.weight)
			}
		}
	}
	if sum < s.bound {
		s.setBest(side, sum)
	}
}

func (s *solver[W]) setBest(side []int32, weight W) {
	s.best, s.bound = s.best[:0], weight
	for _, v := range side {
		s.best = append(s.best, s.chains[v])
	}
}

// mergeHeavyLinks merges a node with a neighbour that takes half its weight.
// Moving the node to that neighbour's side makes no cut more expensive, unless
// the node was a side by itself, and that cut has been tried.
func (s *solver[W]) mergeHeavyLinks(ctx context.Context) {
	for v := int32(0); int(v) < s.len() && ctx.Err() == nil; v++ {
		if !s.sets.Alone(v) || s.degree[v] == s.ceiling {
			continue // its true weight is not known
		}
		for _, a := range s.arcsOf(v) {
			if a.weight >= s.degree[v]-a.weight {
				s.merge(v, a.to)
				break
			}
		}
	}
}

// mergeStrongLinks replays the order. No cut between the ends of a link is
// cheaper than the later end's pull once that link is counted.
func (s *solver[W]) mergeStrongLinks(ctx context.Context) {
	clear(s.pull[:s.len()])
	for i := 0; i < len(s.order) && ctx.Err() == nil; i++ {
		v := s.order[i]
		for _, a := range s.arcsOf(v) {
			if int(s.rank[a.to]) > i {
				if s.pull[a.to] = s.add(s.pull[a.to], a.weight); s.pull[a.to] >= s.bound {
					s.merge(v, a.to)
				}
			}
		}
	}
	// The last node alone is the cheapest cut between the last two. Merging them
	// makes progress certain even if rounding hid every other merge.
	s.merge(s.order[len(s.order)-1], s.order[len(s.order)-2])
}

func (s *solver[W]) side() []bool {
	side := make([]bool, len(s.next))
	for _, c := range s.best {
		for v := c.head; v != c.tail; v = s.next[v] {
			side[v] = true
		}
		side[c.tail] = true
	}
	if !side[0] {
		for v := range side {
			side[v] = !side[v]
		}
	}
	return side
}
