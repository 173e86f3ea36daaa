package clique

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/internal/snapshot"
)

// A Graph is undirected, has no self-loops or parallel edges, and never changes.
//
// Its nodes have a degeneracy order: each has the fewest neighbours among itself
// and those after it. So in a sparse graph even a hub has few later neighbours.
type Graph struct {
	first []int32 // node v's neighbours are to[first[v]:first[v+1]]
	split []int32 // by node: where in to its later neighbours end, and the earlier begin
	to    []int32
}

func (g *Graph) len() int32              { return int32(len(g.split)) }
func (g *Graph) all(v int32) []int32     { return g.to[g.first[v]:g.first[v+1]] }
func (g *Graph) later(v int32) []int32   { return g.to[g.first[v]:g.split[v]] }
func (g *Graph) earlier(v int32) []int32 { return g.to[g.split[v]:g.first[v+1]] }

// NewBytes returns the most memory that New needs for l.
func NewBytes(l *snapshot.Links) int64 {
	const arraysByNode = 7
	return arraysByNode*memory.Of[int32](int(l.Len())) + 2*memory.Of[int32](int(l.EdgeLen()))
}

// New returns l without direction, self-loops and parallel edges.
func New(ctx context.Context, l *snapshot.Links) (*Graph, error) {
	n := l.Len()
	g := &Graph{make([]int32, n+2), make([]int32, n), make([]int32, 2*l.EdgeLen())}
	// A counting sort. first[v+1] is where v's next neighbour goes, and so at last its end.
	if err := l.Each(ctx, func(_, from, to int32) { g.first[from+2]++; g.first[to+2]++ }); err != nil {
		return nil, err
	}
	for v := range n {
		g.first[v+2] += g.first[v+1]
	}
	add := func(from, to int32) { g.to[g.first[from+1]] = to; g.first[from+1]++ }
	if err := l.Each(ctx, func(_, from, to int32) { add(from, to); add(to, from) }); err != nil {
		return nil, err
	}
	g.dropRepeats(ctx)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	rank := g.degeneracyRanks(ctx)
	for v := int32(0); v < n && ctx.Err() == nil; v++ {
		neighbors, later := g.all(v), 0
		for i, w := range neighbors {
			if rank[w] > rank[v] {
				neighbors[i], neighbors[later] = neighbors[later], w
				later++
			}
		}
		g.split[v] = g.first[v] + int32(later)
	}
	return g, ctx.Err()
}

func (g *Graph) dropRepeats(ctx context.Context) {
	seenBy := make([]int32, g.len()) // plus 1
	var start, kept int32
	for v := int32(0); v < g.len() && ctx.Err() == nil; v++ {
		seenBy[v] = v + 1
		for _, w := range g.to[start:g.first[v+1]] {
			if seenBy[w] != v+1 {
				seenBy[w], g.to[kept] = v+1, w
				kept++
			}
		}
		start, g.first[v+1] = g.first[v+1], kept
	}
}

// degeneracyRanks returns each node's place in the order. It is Batagelj and
// Zaversnik's algorithm, which keeps the nodes sorted by the degree they have left.
func (g *Graph) degeneracyRanks(ctx context.Context) []int32 {
	n := g.len()
	degree, order, rank := make([]int32, n), make([]int32, n), make([]int32, n)
	start := make([]int32, n+1) // by degree: where its nodes begin in order
	for v := range n {
		degree[v] = g.first[v+1] - g.first[v]
		start[degree[v]]++
	}
	for d := range n {
		start[d+1] += start[d]
	}
	for v := n - 1; v >= 0; v-- {
		start[degree[v]]--
		rank[v] = start[degree[v]]
		order[rank[v]] = v
	}
	for i := int32(0); i < n && ctx.Err() == nil; i++ {
		v := order[i]
		for _, w := range g.all(v) {
			if d := degree[w]; d > degree[v] {
				front := order[start[d]]
				order[rank[w]], order[start[d]] = front, w
				rank[front], rank[w] = rank[w], start[d]
				start[d]++
				degree[w]--
			}
		}
	}
	return rank
}
