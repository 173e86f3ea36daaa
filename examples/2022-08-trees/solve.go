// Trees solves Advent of Code 2022, day 8: lines of sight on a grid of heights.
//
// Looking outward from every tree can cross the whole grid each time. Instead,
// walk each row and column once from either end, and remember for each of the
// ten heights where the last tree at least that tall stood.
package main

import (
	"slices"

	"github.com/frontier/frontier/grid"
)

// A forest holds heights from 0 to 9.
type forest = grid.Grid[uint8]

func part1(f *forest) (count int) {
	for _, seen := range visible(f).Cells() {
		if seen {
			count++
		}
	}
	return count
}

func part2(f *forest) int64 { return slices.Max(scores(f).Cells()) }

// visible marks the trees that can be seen from outside.
func visible(f *forest) *grid.Grid[bool] {
	seen := grid.New[bool](f.Width(), f.Height())
	views(f, func(p grid.Point, _ int, open bool) {
		if open {
			seen.Set(p, true)
		}
	})
	return seen
}

// scores returns the product of each tree's viewing distances.
func scores(f *forest) *grid.Grid[int64] {
	score := grid.Map(f, func(uint8) int64 { return 1 })
	views(f, func(p grid.Point, distance int, _ bool) {
		score.Set(p, score.At(p)*int64(distance))
	})
	return score
}

// views calls visit for each tree and each direction, with the number of trees
// in view and whether the view is open to the outside.
func views(f *forest, visit func(p grid.Point, distance int, open bool)) {
	cross := func(outside grid.Point, d grid.Dir) {
		var last [10]int // counting trees from 1; 0 is none yet
		n := 0
		for p, height := range f.Ray(outside, d) {
			n++
			visit(p, n-max(last[height], 1), last[height] == 0)
			for h := range height + 1 {
				last[h] = n
			}
		}
	}
	for y := range f.Height() {
		cross(grid.Pt(-1, y), grid.Right)
		cross(grid.Pt(f.Width(), y), grid.Left)
	}
	for x := range f.Width() {
		cross(grid.Pt(x, -1), grid.Down)
		cross(grid.Pt(x, f.Height()), grid.Up)
	}
}
