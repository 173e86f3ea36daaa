// Package matching finds the cheapest of the largest matchings of a bipartite
// graph, whose two sides are called rows and columns.
//
//  1. Hopcroft and Karp's algorithm finds a largest matching (largest.go). If
//     all edges cost the same, that is the answer.
//  2. That matching splits the graph in two, as Dulmage and Mendelsohn showed.
//     In one part every largest matching uses all the rows, and in the other all
//     the columns. So no large cost has to stand for "unmatched".
//  3. Each part is an assignment problem, solved by shortest augmenting paths
//     (assign.go). Costs too far apart for its sums are scaled first (wide.go).
//
// For V nodes and E edges, step 1 takes O(E√V) time and step 3 O(VE log V) at
// worst. Memory is linear.
//
// The functions here stop early when their context ends, and their results
// then mean nothing. Only solve reports it.
package matching

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
)

const (
	// MaxRows is small enough that each round of scaling narrows the costs.
	MaxRows = 1 << 27
	// MaxEdges keeps the numbers of edges and columns within 32 bits.
	MaxEdges = 1 << 30
	// None stands for the partner of a row or column that has none.
	None = -1
)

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

// A Graph is a bipartite graph with a finite cost for each edge.
type Graph[W Weight] struct {
	Links
	Cost []W
}

func (g *Graph[W]) edges(i int32) ([]int32, []W) {
	first, end := g.First[i], g.First[i+1]
	return g.To[first:end], g.Cost[first:end]
}

// Bytes returns the memory that g holds.
func (g *Graph[W]) Bytes() int64 {
	return memory.Slice(g.First) + memory.Slice(g.To) + memory.Slice(g.Cost)
}

// A Pair is an edge of a matching.
type Pair[W Weight] struct {
	Row, Column int32
	Cost        W
}

// Ints is solve for integers. Callers use it and Floats, so that the solver is
// compiled once and not again in every package that instantiates them.
//
//go:noinline
func Ints(ctx context.Context, g *Graph[int64], fits func(bytes int64) error) ([]Pair[int64], error) {
	return solve(ctx, g, fits)
}

// Floats is solve for floats.
//
//go:noinline
func Floats(ctx context.Context, g *Graph[float64], fits func(bytes int64) error) ([]Pair[float64], error) {
	return solve(ctx, g, fits)
}

// solve returns the cheapest of g's largest matchings, in order of row.
// Before it allocates, it asks fits about the bytes that it would hold beside g.
func solve[W Weight](ctx context.Context, g *Graph[W], fits func(bytes int64) error) ([]Pair[W], error) {
	held := largestBytes(&g.Links) + memory.Of[Pair[W]](min(g.rows(), g.Columns))
	if err := fits(held); err != nil {
		return nil, err
	}
	m := largest(ctx, &g.Links)
	if least, most := g.costRange(ctx); least < most && ctx.Err() == nil {
		err := makeCheapest(ctx, g, m, func(bytes int64) error { return fits(held + bytes) })
		if err != nil {
			return nil, err
		}
	}
	pairs := make([]Pair[W], 0, min(g.rows(), g.Columns))
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		p := Pair[W]{Row: i, Column: None}
		columns, costs := g.edges(i)
		for k, j := range columns {
			if j == m.column[i] && (p.Column == None || costs[k] < p.Cost) {
				p.Column, p.Cost = j, costs[k]
			}
		}
		if p.Column != None {
			pairs = append(pairs, p)
		}
	}
	return pairs, ctx.Err()
}

// makeCheapest changes m.column to the cheapest matching of the same size.
func makeCheapest[W Weight](ctx context.Context, g *Graph[W], m *matcher, fits func(int64) error) error {
	// A spare row is one that some largest matching leaves out. The columns next
	// to spare rows are scarce: every largest matching gives them all to such rows.
	spare := func(i int32) bool { return m.level[i] != unreached }
	scarce := func(j int32) bool { return m.owner[j] != None && spare(m.owner[j]) }
	spareEdges := 0
	for i := range int32(g.rows()) {
		if spare(i) {
			spareEdges += len(g.row(i))
		}
	}
	if spareEdges == 0 {
		column, err := assignScaled(ctx, g, fits)
		m.column = column
		return err
	}

	parts := 2*g.Bytes() + memory.Of[int32](g.Columns)
	if err := fits(parts); err != nil {
		return err
	}
	fitsBesideParts := func(bytes int64) error { return fits(parts + bytes) }
	rest := g.filter(ctx, len(g.To)-spareEdges, func(_, j int32) bool { return !scarce(j) })
	column, err := assignScaled(ctx, rest, fitsBesideParts)
	if err != nil {
		return err
	}
	contested := g.filter(ctx, spareEdges, func(i, _ int32) bool { return spare(i) })
	row, err := assignScaled(ctx, contested.transposed(ctx), fitsBesideParts)
	if err != nil {
		return err
	}
	for j, i := range row {
		if i != None {
			column[i] = int32(j)
		}
	}
	m.column = column
	return nil
}

// costRange returns the least and the greatest cost, or zeros if there is no edge.
func (g *Graph[W]) costRange(ctx context.Context) (least, most W) {
	if len(g.Cost) == 0 {
		return 0, 0
	}
	least, most = g.Cost[0], g.Cost[0]
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		_, costs := g.edges(i)
		for _, c := range costs {
			if c < least {
				least = c
			} else if c > most {
				most = c
			}
		}
	}
	return least, most
}

// filter returns g with only the edges that keep accepts, of which there are at most size.
func (g *Graph[W]) filter(ctx context.Context, size int, keep func(i, j int32) bool) *Graph[W] {
	f := &Graph[W]{Links{make([]int32, len(g.First)), make([]int32, 0, size), g.Columns}, make([]W, 0, size)}
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		columns, costs := g.edges(i)
		for k, j := range columns {
			if keep(i, j) {
				f.To, f.Cost = append(f.To, j), append(f.Cost, costs[k])
			}
		}
		f.First[i+1] = int32(len(f.To))
	}
	return f
}

// transposed returns g with its rows and columns exchanged.
func (g *Graph[W]) transposed(ctx context.Context) *Graph[W] {
	t := &Graph[W]{Links{make([]int32, g.Columns+2), make([]int32, len(g.To)), g.rows()}, make([]W, len(g.To))}
	// A counting sort. First[j+1] is where column j's next edge goes, and so at last its end.
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		for _, j := range g.row(i) {
			t.First[j+2]++
		}
	}
	for j := range g.Columns {
		t.First[j+2] += t.First[j+1]
	}
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		columns, costs := g.edges(i)
		for k, j := range columns {
			at := t.First[j+1]
			t.To[at], t.Cost[at], t.First[j+1] = i, costs[k], at+1
		}
	}
	t.First = t.First[:g.Columns+1]
	return t
}
