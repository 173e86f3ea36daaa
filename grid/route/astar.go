package route

// This file is A* on a WeightedMap. It runs from the goal back to the start,
// and its heuristic is the distance on open ground times the map's least cost.
//
// The frontier orders buckets, not the cells within one. The search stays exact
// because it takes up a cell again if it reaches it more cheaply, and ends only
// when no bucket could hold a better route. It visits cells as spread.go does.

import (
	"context"
	"math/bits"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/memory"
	"github.com/frontier/frontier/search"
)

// Find returns a cheapest route between two cells: every cell on the way, both
// ends included. Its Cost leaves out the cell that it starts on. Which of
// several cheapest routes it returns depends only on the cells as they are now
// and on the endpoints.
//
// The error is [ErrEndpoint] if an end is blocked or outside,
// [search.ErrNoPath], without a search, if the ends are not
// [WeightedMap.Connected], and ctx's if that is done first.
//
// Time is linear in the cells visited. Each query in progress needs 8 bytes for
// each cell of the map, which the map keeps for the next; if that is more than
// [search.WithMemoryLimit] allows, the error is [search.ErrLimit].
func (m *WeightedMap) Find(ctx context.Context, from, to grid.Point) (search.Path[grid.Point, float64], error) {
	nodes, cost, err := m.AppendPath(ctx, nil, from, to)
	return search.Path[grid.Point, float64]{Nodes: nodes, Cost: cost}, err
}

// AppendPath is like [WeightedMap.Find], but appends the route's cells to dst
// and returns the extended slice and the cost. On an error it returns dst as it
// was. It allocates nothing once dst, and the working memory that the map keeps
// between queries, have grown large enough.
func (m *WeightedMap) AppendPath(ctx context.Context, dst []grid.Point, from, to grid.Point) ([]grid.Point, float64, error) {
	if err := m.open.checkQuery(ctx, from, to); err != nil {
		return dst, 0, err
	}
	if err := memory.NewMeter(ctx).Check(memory.Of[int64](len(m.tiles)), smallerMap); err != nil {
		return dst, 0, err
	}
	s := m.finders.get()
	if s == nil {
		s = &finder{potentials: make([]int64, len(m.tiles))}
	}
	defer m.finders.put(s)
	if err := s.run(ctx, m, from, to); err != nil {
		return dst, 0, err
	}
	cell := m.open.cell(from)
	cost := float64(s.peak-s.potentials[cell]) / straightWeight
	path := append(dst, from)
	for p := from; p != to; path = append(path, p) {
		if len(path)%visitsPerCheck == 0 && ctx.Err() != nil {
			return dst, 0, ctx.Err()
		}
		_, d := bestOffer(m, s.potentials, cell, m.tiles[cell].steps)
		p, cell = p.Step(d), cell+m.strides[d]
	}
	return path, cost, nil
}

const smallerMap = "use a smaller map"

// visitsPerCheck is how much is done between looks at the context: some tens
// of microseconds, so that a frame's deadline is kept closely.
const visitsPerCheck = 1024

// A finder is the working memory of one query.
type finder struct {
	potentials []int64
	// Each query raises the peak by more than any route costs, which makes
	// what earlier ones left as good as cleared.
	peak     int64
	queue    buckets
	batch    [maxBatch + 1]int32
	arrivals [256]arrival
}

// run finds the potentials along a cheapest route. There must be one.
func (s *finder) run(ctx context.Context, m *WeightedMap, from, to grid.Point) error {
	rise := int64(len(m.tiles)) * maxStep
	if s.peak += rise; s.peak > maxPeak {
		clear(s.potentials)
		s.peak = rise
	}
	shift, limit := m.pace()
	h, q, potentials, peak := newHeuristic(m), &s.queue, s.potentials, s.peak
	start, goal, stride := m.open.cell(from), m.open.cell(to), uint32(m.strides[grid.Down])
	origin := from.Add(grid.Pt(1, 1)) // as cells are numbered, with a border
	defer q.clear()

	potentials[goal] = peak
	q.current = h.estimate(to.Sub(from)) >> shift
	q.reserve(1)
	q.push(q.current, goal, peak)
	for visits := 0; q.size > 0; {
		q.advance()
		if q.current<<shift >= peak-potentials[start] {
			break
		}
		n, _ := popBatch(q, potentials, &s.batch, limit)
		if visits += int(n) + 1; visits >= visitsPerCheck {
			if visits = 0; ctx.Err() != nil {
				return ctx.Err()
			}
		}
		arrivals := s.arrivals[:relax(m, potentials, s.batch[:n], &s.arrivals)]
		q.reserve(len(arrivals))
		best := peak - potentials[start]
		for _, a := range arrivals {
			here := potentials[a.cell]
			p := grid.Pt(int(uint32(a.cell)%stride), int(uint32(a.cell)/stride))
			if priority := peak - here + h.estimate(p.Sub(origin)); priority < best && uint32(here) == a.tag {
				q.push(priority>>(shift&63), int(a.cell), here)
			}
		}
	}
	return nil
}

// pace returns the width of a search's buckets, as a shift, and how many cells
// it visits together.
//
// On even ground many routes tie, and following one of them to its end, newest
// cell first, saves visiting the rest. On varied ground few tie, and batches
// from wide buckets are about a quarter quicker.
func (m *WeightedMap) pace() (shift, batch int) {
	if open := m.Width()*m.Height() - int(m.counts[0]); int(m.counts[m.minCost]) <= open/2 {
		return spreadShift, maxBatch
	}
	// A priority exceeds its parent's by at most a step, and a step of the heuristic.
	return bits.Len(uint(diagonalWeight*(int(m.maxCost)+int(m.minCost))) / (ringSize - 1)), 1
}

// A heuristic is the Manhattan, octile or hexagonal distance, as a sum of
// three terms, so that choosing among them takes no branch.
type heuristic struct{ perAxis, perDiagonal, perThirdAxis int64 }

func newHeuristic(m *WeightedMap) heuristic {
	least := int64(m.minCost)
	switch m.open.rule.moves {
	case grid.Four:
		return heuristic{perAxis: least * straightWeight}
	case grid.Hex:
		return heuristic{perAxis: least * straightWeight / 2, perThirdAxis: least * straightWeight / 2}
	}
	return heuristic{perAxis: least * straightWeight, perDiagonal: least * (diagonalWeight - 2*straightWeight)}
}

func (h *heuristic) estimate(offset grid.Point) int64 {
	dx, dy := abs(offset.X), abs(offset.Y)
	return h.perAxis*int64(dx+dy) + h.perDiagonal*int64(min(dx, dy)) + h.perThirdAxis*int64(abs(offset.X+offset.Y))
}
