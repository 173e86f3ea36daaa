// Hills solves Advent of Code 2022, day 12: the fewest steps up a height map.
//
// The best of many starts needs no search from each: put them all on the
// frontier at cost 0, and one search reaches the goal from whichever is nearest.
package main

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/search"
)

type hills struct {
	heights     *grid.Grid[byte] // from 'a' to 'z'
	start, goal grid.Point
}

func part1(ctx context.Context, h hills) (int, error) {
	return h.steps(ctx, search.BestFirst(h.graph(), h.estimate, h.start))
}

func part2(ctx context.Context, h hills) (int, error) {
	return h.steps(ctx, search.BreadthFirst(h.graph(), grid.FindAll(h.heights, 'a')...))
}

func (h hills) graph() graph.Implicit[grid.Point, int] {
	return h.heights.Graph(grid.Four, func(from, to grid.Point) bool {
		return h.heights.At(to) <= h.heights.At(from)+1
	})
}

// estimate is the heuristic of A*. It is admissible, or never too high, as a step
// gains at most one cell and one height.
func (h hills) estimate(p grid.Point) int {
	return max(p.Manhattan(h.goal), int('z'-h.heights.At(p)))
}

func (h hills) steps(ctx context.Context, walk *search.Walk[grid.Point, int]) (int, error) {
	path, err := walk.PathTo(ctx, h.goal)
	if err != nil {
		return 0, fmt.Errorf("climbing to E: %w", err)
	}
	return path.Cost, nil
}
