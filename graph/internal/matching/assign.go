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
// the rows along it each move over by one. Three things make that faster:
//
//   - It starts from a largest matching of each row's cheapest edges.
//   - A search queues no column that is as far as the best free one seen.
//   - When searches have grown long, one search backward from all the free
//     columns raises every price at once (reprice.go).
//
// Each rise adds at least as much to a lower bound on the total cost. So no
// price passes the number of pairs times the range of the costs.

import (
	"context"
	"math"

	"github.com/frontier/frontier/graph/internal/idheap"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
)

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
	work    int64 // edges read since the last repricing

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

// assignBytes includes a second graph: that of the cheapest edges, and later the transposed one.
func assignBytes[W Weight](g *Graph[W]) int64 {
	rows, columns := g.rows(), g.Columns
	return g.Bytes() + largestBytes(&g.Links) + memory.Of[W](2*rows+columns) + memory.Of[int32](2*columns) +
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
	a.matchCheapestEdges(ctx)
	for i := int32(0); int(i) < rows && ctx.Err() == nil; i++ {
		if !a.waiting(i) {
			continue
		}
		if a.shouldReprice() {
			a.reprice(ctx)
		}
		if end, dist := a.search(ctx, i); ctx.Err() == nil {
			a.augment(i, end, dist)
		}
	}
	return a
}

func (a *assigner[W]) waiting(i int32) bool { return a.column[i] == None && a.First[i] < a.First[i+1] }

func (a *assigner[W]) matchCheapestEdges(ctx context.Context) {
	cheapest := Links{make([]int32, len(a.First)), make([]int32, 0, a.rows()), a.Columns}
	for i := int32(0); int(i) < a.rows() && ctx.Err() == nil; i++ {
		columns, costs := a.edges(i)
		for k, c := range costs {
			if k == 0 || c < a.budget[i] {
				a.budget[i], cheapest.To = c, cheapest.To[:cheapest.First[i]]
			}
			if c == a.budget[i] {
				cheapest.To = append(cheapest.To, columns[k])
			}
		}
		cheapest.First[i+1] = int32(len(cheapest.To))
	}
	m := largest(ctx, &cheapest)
	a.column = m.column
	for j, owner := range m.owner {
		a.state[j] = columnState[W]{dist: a.far, owner: owner}
	}
}

// search returns the free column that is nearest to a free row, and its distance.
func (a *assigner[W]) search(ctx context.Context, start int32) (end int32, bound W) {
	end, bound = None, a.far
	var reach W // the distance of row i
	// Columns that tie with reach are settled at once, and wait their turn in
	// that list. So ties cost no heap, and are searched breadth first.
	for i, head := start, 0; ctx.Err() == nil; head++ {
		columns, costs := a.edges(i)
		a.work += int64(len(columns))
		base := reach - a.budget[i]
		for k := 0; ; k++ {
			var dist W
			if k, dist = a.nextShorter(columns, costs, k, base, bound); k == len(columns) {
				break
			}
			j := columns[k]
			s := &a.state[j]
			if s.dist == a.far {
				a.touched = append(a.touched, j)
			}
			s.dist, s.from = dist, i
			switch {
			case s.owner == None:
				if end, bound = j, dist; dist <= reach {
					return end, reach
				}
			case dist <= reach:
				a.settle(j, reach)
			default:
				a.heap.Raise(j, -dist)
			}
		}
		for head == len(a.settled) {
			if a.heap.Len() == 0 {
				return end, bound
			}
			j, key := a.heap.Pop()
			if -key >= bound {
				return end, bound
			}
			if a.state[j].dist != -a.far {
				reach = -key
				a.settle(j, reach)
			}
		}
		i = a.state[a.settled[head].column].owner
	}
	return end, bound
}

// nextShorter returns the first edge from k on that brings its column nearer,
// and within bound. It is the inner loop, and has its own function so that its
// variables stay in registers.
//
//go:noinline
func (a *assigner[W]) nextShorter(columns []int32, costs []W, k int, base, bound W) (int, W) {
	price, state := a.price, a.state
	costs = costs[:len(columns)]
	for ; uint(k) < uint(len(columns)); k++ {
		j := columns[k]
		if dist := costs[k] + base + price[j]; dist < bound && dist < state[j].dist {
			return k, dist
		}
	}
	return k, 0
}

func (a *assigner[W]) settle(j int32, dist W) {
	a.state[j].dist = -a.far
	a.settled = append(a.settled, settledColumn[W]{dist, j})
}

// augment takes the slack out of the path that search found, and matches along it.
func (a *assigner[W]) augment(start, end int32, dist W) {
	a.budget[start] += dist
	for _, s := range a.settled {
		a.price[s.column] += dist - s.dist
		a.budget[a.state[s.column].owner] += dist - s.dist
	}
	for j := end; j != None; {
		i := a.state[j].from
		a.state[j].owner = i
		j, a.column[i] = a.column[i], j
	}
	for _, j := range a.touched {
		a.state[j].dist = a.far
	}
	a.touched, a.settled = a.touched[:0], a.settled[:0]
	a.heap.Clear()
}
