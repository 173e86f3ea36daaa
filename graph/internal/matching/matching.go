// Package matching finds the cheapest of the largest matchings of a bipartite
// graph, whose two sides are called rows and columns.
//
//  1. The push-relabel algorithm finds a largest matching (largest.go). If
//     all edges cost the same, that is the answer.
//  2. That matching splits the graph in two, as Dulmage and Mendelsohn showed.
//     In one part every largest matching uses all the rows, and in the other all
//     the columns. So no large cost has to stand for "unmatched".
//  3. Each part is an assignment problem, solved by shortest augmenting paths
//     (assign.go). Costs too far apart for its sums are scaled first (wide.go).
//
// For V nodes and E edges, step 1 takes O(VE) time at worst and step 3
// O(VE log V). Memory is linear.
//
// The functions here stop early when their context ends, and their results
// then mean nothing. Only solve reports it.
package matching

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
)

// None stands for the partner of a row or column that has none.
const None = -1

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
	column, owner := largest(ctx, &g.Links)
	if g.least < g.most {
		var err error
		if column, err = cheapest(ctx, g, column, owner, func(bytes int64) error { return fits(held + bytes) }); err != nil {
			return nil, err
		}
	}
	pairs := make([]Pair[W], 0, min(g.rows(), g.Columns))
	for i := int32(0); int(i) < g.rows() && ctx.Err() == nil; i++ {
		if j := column[i]; j != None {
			pairs = append(pairs, Pair[W]{i, j, g.leastCost(i, j)})
		}
	}
	return pairs, ctx.Err()
}

// leastCost returns the cost of the cheapest edge from row i to column j.
func (g *Graph[W]) leastCost(i, j int32) W {
	least := g.most
	if g.least < g.most {
		columns, costs := g.edges(i)
		for k, to := range columns {
			if to == j {
				least = min(least, costs[k])
			}
		}
	}
	return least
}

// cheapest returns each row's column in the cheapest of the largest matchings, given one of them.
func cheapest[W Weight](ctx context.Context, g *Graph[W], column, owner []int32, fits func(int64) error) ([]int32, error) {
	// The columns next to spare rows are scarce: every largest matching gives them all to such rows.
	spare := spareRows(ctx, &g.Links, column, owner)
	scarce := func(j int32) bool { return owner[j] != None && spare[owner[j]] }
	spareEdges := 0
	for i := range int32(g.rows()) {
		if spare[i] {
			spareEdges += len(g.row(i))
		}
	}
	if spareEdges == 0 {
		return assignScaled(ctx, g, fits)
	}

	parts := 2*g.Bytes() + memory.Of[int32](g.Columns)
	if err := fits(parts); err != nil {
		return nil, err
	}
	fitsBesideParts := func(bytes int64) error { return fits(parts + bytes) }
	rest := g.filter(ctx, len(g.To)-spareEdges, func(_, j int32) bool { return !scarce(j) })
	column, err := assignScaled(ctx, rest, fitsBesideParts)
	if err != nil {
		return nil, err
	}
	contested := g.filter(ctx, spareEdges, func(i, _ int32) bool { return spare[i] })
	winners, err := assignScaled(ctx, contested.transposed(ctx), fitsBesideParts)
	if err != nil {
		return nil, err
	}
	for j, i := range winners {
		if i != None {
			column[i] = int32(j)
		}
	}
	return column, nil
}
