package main

import (
	"math"

	"codeberg.org/anaseto/gruid"

	"github.com/frontier/frontier/grid"
)

// fieldByHand is Dijkstra's algorithm on flat arrays, with a ring of buckets
// that it keeps between runs. A blocked border spares it bounds checks.
func fieldByHand(t terrain) func() answer {
	padded := t.costs.Crop(t.costs.Bounds().Inset(-1))
	costs, stride := padded.Cells(), padded.Width()
	index := func(p grid.Point) int { return (p.Y+1)*stride + p.X + 1 }
	type step struct {
		offset, sideA, sideB int // a step with no corner rule is its own sides
		weight               int32
	}
	var steps []step
	for d := range t.moves.Dirs() {
		o := d.Offset()
		offset := o.Y*stride + o.X
		if d < grid.UpRight || t.moves == grid.Hex {
			steps = append(steps, step{offset, offset, offset, 70})
		} else {
			steps = append(steps, step{offset, o.X, o.Y * stride, 99})
		}
	}
	size := 1
	for size <= 99*t.maxCost {
		size *= 2
	}
	ring, mask := make([][]int32, size), int32(size-1)
	return func() answer {
		dist := make([]int32, len(costs))
		for i := range dist {
			dist[i] = math.MaxInt32
		}
		dist[index(t.goal())], ring[0] = 0, append(ring[0], int32(index(t.goal())))
		for d, waiting := int32(0), 1; waiting > 0; d++ {
			bucket := ring[d&mask]
			for _, cell := range bucket {
				if dist[cell] != d {
					continue
				}
				here, cost := int(cell), int32(costs[cell])
				for _, s := range steps {
					next, total := here+s.offset, d+cost*s.weight
					if total < dist[next] && costs[next] != 0 && costs[here+s.sideA] != 0 && costs[here+s.sideB] != 0 {
						dist[next], ring[total&mask] = total, append(ring[total&mask], int32(next))
						waiting++
					}
				}
			}
			ring[d&mask], waiting = bucket[:0], waiting-len(bucket)
		}
		return t.costsFrom(func(p grid.Point) float64 { return float64(dist[index(p)]%math.MaxInt32) / 70 })
	}
}

// gruidTerrain is a terrain as gruid wants it, in seventieths.
type gruidTerrain struct {
	*gruidMap
	costs    []uint8
	moves    grid.Moves
	backward bool // for a search from the goal
}

var gruidHexSides = [6]gruid.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}}

func (m *gruidTerrain) Neighbors(p gruid.Point) []gruid.Point {
	sides := gruidHexSides[:]
	switch m.moves {
	case grid.EightNoCut:
		return m.gruidMap.Neighbors(p)
	case grid.Four:
		sides = sides[:4]
	}
	m.next = m.next[:0]
	for _, side := range sides {
		if m.open(p.Add(side)) {
			m.next = append(m.next, p.Add(side))
		}
	}
	return m.next
}

func (m *gruidTerrain) Cost(p, q gruid.Point) int {
	if m.backward {
		p, q = q, p
	}
	if p.X != q.X && p.Y != q.Y && m.moves != grid.Hex {
		return 99 * int(m.costs[q.Y*m.width+q.X])
	}
	return 70 * int(m.costs[q.Y*m.width+q.X])
}

func (m *gruidTerrain) Estimation(p, q gruid.Point) int {
	a, b := grid.Point(p), grid.Point(q)
	switch m.moves {
	case grid.Four:
		return 70 * a.Manhattan(b)
	case grid.Hex:
		return 70 * a.HexDistance(b)
	}
	return 41*a.Chebyshev(b) + 29*a.Manhattan(b)
}

func gruidDijkstraMap(t terrain) func() answer {
	open, finder := newGruid(t.field)
	m := &gruidTerrain{open, t.costs.Cells(), t.moves, true}
	return func() answer {
		finder.DijkstraMap(m, []gruid.Point{gruid.Point(t.goal())}, math.MaxInt32-1)
		return t.costsFrom(func(p grid.Point) float64 { return float64(finder.DijkstraMapAt(gruid.Point(p))%math.MaxInt32) / 70 })
	}
}

func gruidWeightedRoutes(t terrain) func() answer {
	open, finder := newGruid(t.field)
	m, costs := &gruidTerrain{open, t.costs.Cells(), t.moves, false}, make(answer, len(t.queries))
	return func() answer {
		for i, q := range t.queries {
			cells, cost := finder.AstarPath(m, gruid.Point(q[0]), gruid.Point(q[1])), 0
			for i := 1; i < len(cells); i++ {
				cost += m.Cost(cells[i-1], cells[i])
			}
			costs[i] = float64(cost) / 70
		}
		return costs
	}
}
