package matching

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/memory"
)

const (
	// MaxRows is small enough that each round of scaling narrows the costs.
	MaxRows = 1 << 27
	// maxEdges keeps the numbers of edges and columns within 32 bits.
	maxEdges = 1 << 30
)

// ErrTooLarge reports a graph with too many rows or edges.
var ErrTooLarge = fmt.Errorf("%w: a matching may have up to 2^27 items on the left and 2^30 choices", memory.ErrLimit)

// Weight is the set of types that costs are computed in.
type Weight interface{ int64 | float64 }

// Links is the shape of a bipartite graph.
type Links struct {
	First   []int32 // row i has edges First[i] to First[i+1]
	To      []int32 // by edge: its column
	Columns int
}

func (l *Links) rows() int { return len(l.First) - 1 }

func (l *Links) row(i int32) []int32 { return l.To[l.First[i]:l.First[i+1]] }

// transposed returns l with its rows and columns exchanged. If moved is not nil,
// it is told of each row, with the new numbers of the row's edges.
func (l *Links) transposed(ctx context.Context, moved func(i int32, edges []int32)) *Links {
	// A counting sort. next[j+1] is where column j's next edge goes, and so at last its end.
	next, to := make([]int32, l.Columns+2), make([]int32, len(l.To))
	for i := int32(0); int(i) < l.rows() && ctx.Err() == nil; i++ {
		for _, j := range l.row(i) {
			next[j+2]++
		}
	}
	for j := range l.Columns {
		next[j+2] += next[j+1]
	}
	var edges []int32
	for i := int32(0); int(i) < l.rows() && ctx.Err() == nil; i++ {
		edges = edges[:0]
		for _, j := range l.row(i) {
			edges = append(edges, next[j+1])
			to[next[j+1]] = i
			next[j+1]++
		}
		if moved != nil {
			moved(i, edges)
		}
	}
	return &Links{next[:l.Columns+1], to, l.rows()}
}

// A Graph is a bipartite graph with a finite cost for each edge.
type Graph[W Weight] struct {
	Links
	cost        []W
	least, most W // bounds on the costs
}

func (g *Graph[W]) edges(i int32) ([]int32, []W) {
	first, end := g.First[i], g.First[i+1]
	return g.To[first:end], g.cost[first:end]
}

// Bytes returns the memory that g holds.
func (g *Graph[W]) Bytes() int64 {
	return memory.Slice(g.First) + memory.Slice(g.To) + memory.Slice(g.cost)
}

// Add appends edges to a graph whose First has the capacity for all its rows.
// Before it allocates, it asks fits about the bytes that it would hold beside g.
func (g *Graph[W]) Add(ctx context.Context, columns []int32, costs []W, fits func(bytes int64) error) error {
	if len(columns) > cap(g.To)-len(g.To) {
		if len(g.To) == 0 {
			g.least, g.most = costs[0], costs[0]
		}
		if err := g.grow(ctx, int64(len(g.To))+int64(len(columns)), fits); err != nil {
			return err
		}
	}
	least, most := g.least, g.most
	for _, c := range costs {
		if c < least {
			least = c
		} else if c > most {
			most = c
		}
	}
	g.To, g.cost, g.least, g.most = append(g.To, columns...), append(g.cost, costs...), least, most
	return nil
}

// grow makes room for at least n edges.
func (g *Graph[W]) grow(ctx context.Context, n int64, fits func(int64) error) error {
	const (
		maxFactor = 16      // so that a few long rows at the start waste little
		batch     = 1 << 15 // edges copied in well under a millisecond
	)
	if n > maxEdges {
		return ErrTooLarge
	}
	bytes := func(edges int64) int64 { return edges * (memory.Of[int32](1) + memory.Of[W](1)) }
	// Most rows are about as long as the others, so aim for the final size.
	modest, expected := min(n+n/4, maxEdges), n*int64(cap(g.First)-1)/int64(max(g.rows(), 1))
	size := max(modest, min(expected+expected/16, maxFactor*n, maxEdges))
	if fits(2*bytes(size)) != nil { // leave as much again for solving
		size = modest
	}
	if err := fits(bytes(size)); err != nil {
		return err
	}
	to, cost := make([]int32, len(g.To), size), make([]W, len(g.To), size)
	for i := 0; i < len(to) && ctx.Err() == nil; i += batch {
		end := min(i+batch, len(to))
		copy(to[i:], g.To[i:end])
		copy(cost[i:], g.cost[i:end])
	}
	g.To, g.cost = to, cost
	return ctx.Err()
}

// filter returns g with only the edges that keep accepts, of which there are at most size.
func (g *Graph[W]) filter(ctx context.Context, size int, keep func(i, j int32) bool) *Graph[W] {
	f := &Graph[W]{Links{make([]int32, len(g.First)), make([]int32, 0, size), g.Columns}, make([]W, 0, size), g.least, g.most}
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		columns, costs := g.edges(i)
		for k, j := range columns {
			if keep(i, j) {
				f.To, f.cost = append(f.To, j), append(f.cost, costs[k])
			}
		}
		f.First[i+1] = int32(len(f.To))
	}
	return f
}

// transposed returns g with its rows and columns exchanged.
func (g *Graph[W]) transposed(ctx context.Context) *Graph[W] {
	cost := make([]W, len(g.cost))
	links := g.Links.transposed(ctx, func(i int32, edges []int32) {
		_, costs := g.edges(i)
		for k, e := range edges {
			cost[e] = costs[k]
		}
	})
	return &Graph[W]{*links, cost, g.least, g.most}
}

// mapped returns g with f(i, e) as the cost of each edge e of each row i.
// The new costs must lie from least to most.
func (g *Graph[W]) mapped(ctx context.Context, least, most W, f func(i, e int32) W) *Graph[W] {
	cost := make([]W, len(g.cost))
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		for e := g.First[i]; e < g.First[i+1]; e++ {
			cost[e] = f(i, e)
		}
	}
	return &Graph[W]{g.Links, cost, least, most}
}
