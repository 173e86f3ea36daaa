package matching

// This is the Hungarian method in the form of shortest augmenting paths.
//
// Each column has a price, and each row a budget. An edge's slack is its cost
// plus its column's price minus its row's budget. No slack is ever negative, a
// matched edge has none, and a free column's price is 0. Once every row is
// matched, those three facts prove that the matching is the cheapest.
//
// For each free row, Dijkstra's algorithm on the slacks finds the nearest free
// column. Prices and budgets then rise until the path to it has no slack, and
// the rows along it each move over by one. Four things make that faster:
//
//   - It starts from a largest matching of each row's cheapest edges.
//   - A search queues no column that is as far as the best free one seen.
//   - When searches have grown long, one search backward from all the free
//     columns raises every price at once (reprice.go).
//   - If they stay long, an auction guesses all the prices (auction.go).
//
// Each rise adds at least as much to a lower bound on the total cost. So no
// price rises by more than the number of pairs times the range of the costs.

import (
	"context"
	"math"

	"github.com/frontier/frontier/graph/internal/idheap"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
)

// Work is counted in edges read, and these are multiples of the graph's size.
// Each is near the best on random, geometric and banded inputs.
const (
	repriceAfter       = 2
	sparseAuctionAfter = 4
	denseAuctionAfter  = 32 // about what an auction takes
)

// With more than denseDegree edges a row, searches spend their time reading rows in
// order. That is so fast that repricing does not repay transposing the graph.
const denseDegree = 64

type assigner[W Weight] struct {
	*Graph[W]
	column []int32 // by row: its partner
	budget []W     // by row
	price  []W     // by column
	state  []columnState[W]
	far    W // more than any distance

	heap    idheap.Heap[W] // keys are distances, negated
	touched []int32        // the columns that this search has given a distance
	settled []settledColumn[W]
	work    int64 // edges read

	back    *Graph[W] // the transposed graph, once repricing needs it
	rowDist []W
}

type columnState[W Weight] struct {
	dist  W     // far if not yet seen, and -far once settled
	from  int32 // the row that dist was reached from
	owner int32
}

type settledColumn[W Weight] struct {
	dist   W
	column int32
}

// assignBytes includes the transposed graph, and that of the cheapest edges.
func assignBytes[W Weight](g *Graph[W]) int64 {
	rows, columns := g.rows(), g.Columns
	return g.Bytes() + memory.Of[int32](len(g.To)) + largestBytes(&g.Links) + auctionBytes(g) +
		memory.Of[W](2*rows+columns) + memory.Of[int32](2*columns) +
		memory.Of[columnState[W]](columns) + memory.Of[settledColumn[W]](min(rows, columns)) +
		idheap.Bytes[W](max(rows, columns))
}

// assign returns the cheapest matching of all the rows that have an edge.
// There must be such a matching, and the costs must be narrow, as wide.go defines.
func assign[W Weight](ctx context.Context, g *Graph[W]) *assigner[W] {
	rows, columns := g.rows(), g.Columns
	a := &assigner[W]{
		Graph:   g,
		budget:  make([]W, rows),
		price:   make([]W, columns),
		state:   make([]columnState[W], columns),
		far:     math.MaxInt64,
		heap:    idheap.New[W](max(rows, columns)),
		touched: make([]int32, 0, columns),
		settled: make([]settledColumn[W], 0, min(rows, columns)),
	}
	if cost.IsFloat[W]() {
		a.far = W(math.Inf(1))
	}
	if !cost.IsFloat[W]() {
		for i := range a.budget {
			a.budget[i] = g.least // costs are counted from here, so that no sum overflows
		}
	}
	a.matchCheapestEdges(ctx)
	nextReprice, nextAuction := repriceAfter*a.size(), sparseAuctionAfter*a.size()
	if len(g.To)/denseDegree > rows {
		nextReprice, nextAuction = math.MaxInt64, denseAuctionAfter*a.size()
	}
	for i := int32(0); int(i) < rows && ctx.Err() == nil; i++ {
		if !a.waiting(i) {
			continue
		}
		if a.work > nextReprice {
			a.reprice(ctx)
			nextReprice = a.work + repriceAfter*a.size()
		}
		if a.work > nextAuction {
			a.guessPrices(ctx)
			i, nextAuction = -1, math.MaxInt64 // any row may be free again
			continue
		}
		if end, dist := a.search(ctx, i); ctx.Err() == nil {
			a.augment(i, end, dist)
		}
	}
	return a
}

func (a *assigner[W]) waiting(i int32) bool { return a.column[i] == None && a.First[i] < a.First[i+1] }

func (a *assigner[W]) size() int64 { return int64(len(a.To)) + int64(a.rows()) + int64(a.Columns) }

// matchCheapestEdges gives each row the highest budget that the prices allow,
// and starts over from a largest matching of the edges with no slack.
func (a *assigner[W]) matchCheapestEdges(ctx context.Context) {
	cheapest := Links{make([]int32, len(a.First)), make([]int32, 0, a.rows()), a.Columns}
	for i := int32(0); int(i) < a.rows() && ctx.Err() == nil; i++ {
		columns, costs := a.edges(i)
		price, base, least := a.price, a.budget[i], a.far
		for k, j := range columns {
			if total := costs[k] - base + price[j]; total <= least {
				if total < least {
					least, cheapest.To = total, cheapest.To[:cheapest.First[i]]
				}
				cheapest.To = append(cheapest.To, j)
			}
		}
		a.budget[i] = least + base
		cheapest.First[i+1] = int32(len(cheapest.To))
	}
	column, owners := largest(ctx, &cheapest)
	a.column = column
	for j, owner := range owners {
		a.state[j] = columnState[W]{dist: a.far, owner: owner}
	}
}
