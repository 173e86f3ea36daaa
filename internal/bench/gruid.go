package main

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/paths"

	"github.com/frontier/frontier/grid"
)

// gruidMap is a field as gruid's A* wants it: octile, and cutting no corner.
type gruidMap struct {
	width, height int
	cells         []bool
	next          []gruid.Point
}

func newGruid(f field) (*gruidMap, *paths.PathRange) {
	m := &gruidMap{width: f.open.Width(), height: f.open.Height(), cells: f.open.Cells()}
	return m, paths.NewPathRange(gruid.NewRange(0, 0, m.width, m.height))
}

func (m *gruidMap) open(p gruid.Point) bool {
	return uint(p.X) < uint(m.width) && uint(p.Y) < uint(m.height) && m.cells[p.Y*m.width+p.X]
}

var gruidSides = [4]gruid.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

func (m *gruidMap) Neighbors(p gruid.Point) []gruid.Point {
	next := m.next[:0]
	var free [4]bool
	for i, side := range gruidSides {
		if free[i] = m.open(p.Add(side)); free[i] {
			next = append(next, p.Add(side))
		}
	}
	for i, side := range gruidSides {
		if q := p.Add(side).Add(gruidSides[(i+1)&3]); free[i] && free[(i+1)&3] && m.open(q) {
			next = append(next, q)
		}
	}
	m.next = next
	return next
}

func (m *gruidMap) Cost(p, q gruid.Point) int {
	if p.X != q.X && p.Y != q.Y {
		return diagonalCost
	}
	return straightCost
}

func (m *gruidMap) Estimation(p, q gruid.Point) int { return integerOctile(p.X-q.X, p.Y-q.Y) }

func gruidAStar(f field) func(from, to grid.Point) float64 {
	m, finder := newGruid(f)
	return func(from, to grid.Point) float64 {
		cells, cost := finder.AstarPath(m, gruid.Point(from), gruid.Point(to)), 0
		for i := 1; i < len(cells); i++ {
			cost += m.Cost(cells[i-1], cells[i])
		}
		return float64(cost) / straightCost
	}
}

func gruidJPS(f field) func(from, to grid.Point) float64 {
	m, finder := newGruid(f)
	open := m.open
	var cells []gruid.Point
	return func(from, to grid.Point) float64 {
		cells = finder.JPSPath(cells[:0], gruid.Point(from), gruid.Point(to), open, false)
		return float64(len(cells) - 1)
	}
}
