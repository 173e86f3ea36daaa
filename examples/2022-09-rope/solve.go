// Rope solves Advent of Code 2022, day 9: the cells that a rope's tail visits.
//
// A knot follows only the knot before it, so a rope of ten is no harder than a rope
// of two, and a pull ends at the first knot that stays put.
package main

import (
	"context"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

type move struct {
	dir   grid.Dir
	steps int
}

func part1(ctx context.Context, moves []move) (int, error) {
	visited, err := drag(ctx, make(sim.Rope, 2), moves)
	return visited.Len(), err
}

func part2(ctx context.Context, moves []move) (int, error) {
	visited, err := drag(ctx, make(sim.Rope, 10), moves)
	return visited.Len(), err
}

// drag pulls the rope through the moves and returns the cells its tail visits.
func drag(ctx context.Context, rope sim.Rope, moves []move) (*grid.Sparse[bool], error) {
	visited, tail := new(grid.Sparse[bool]), len(rope)-1
	visited.Set(rope[tail], true)
	for _, m := range moves {
		for range m.steps {
			if rope.Pull(m.dir) > tail {
				visited.Set(rope[tail], true)
			}
		}
		if err := ctx.Err(); err != nil {
			return visited, err
		}
	}
	return visited, nil
}
