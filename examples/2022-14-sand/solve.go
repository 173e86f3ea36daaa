// Sand solves Advent of Code 2022, day 14: how much sand a cave holds.
//
// Each grain follows the trail of the one before until the last step, so it can
// start from there. A sim.Pile does that, and a grain costs the same at any depth.
package main

import (
	"context"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

var source = grid.Pt(500, 0)

type cave struct {
	walls []wall
	floor int // the row of part 2's floor
}

// A wall is a straight stretch of rock, both ends included.
type wall struct{ from, to grid.Point }

func part1(ctx context.Context, c cave) (int, error) { return pour(ctx, c.pile()) }

func part2(ctx context.Context, c cave) (int, error) {
	pile := c.pile()
	pile.SetFloor(c.floor)
	return pour(ctx, pile)
}

// pile returns the cave's rock, with no sand and no floor.
func (c cave) pile() *sim.Pile {
	pile := sim.NewPile(source, grid.Down, grid.DownLeft, grid.DownRight)
	for _, w := range c.walls {
		for p := range grid.Line(w.from, w.to) {
			pile.Block(p)
		}
	}
	return pile
}

// pour drops grains for as long as they come to rest, and counts them.
func pour(ctx context.Context, pile *sim.Pile) (grains int, err error) {
	for ; ctx.Err() == nil; grains++ {
		if _, ok := pile.Drop(); !ok {
			break
		}
	}
	return grains, ctx.Err()
}
