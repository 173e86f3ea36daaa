// Sand solves Advent of Code 2022, day 14: how much sand a cave holds.
//
// Each grain follows the trail of the one before until the last step, so it can
// start from there. A sim.Pile does that, and a grain costs the same at any depth.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/sim"
)

const about = `Each line of the input is a path of rock, as in "490,3 -> 490,8 -> 510,8". Sand
falls from 500,0. Part 1 is how many grains rest before one falls past all the rock.
Part 2 is how many block the source, given a floor 2 below the lowest rock.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[cave, int, int]{
		Name: "2022-14-sand", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
		After: drawing(flags),
	}
}

// These keep a run to a few seconds: the grains number up to maxY squared.
const (
	maxX    = 1_000_000
	maxY    = 5000
	maxRock = 5_000_000 // cells drawn, repeats included
)

var source = grid.Pt(500, 0)

type cave struct {
	walls []wall
	floor int // the row of part 2's floor
}

// A wall is a straight stretch of rock, both ends included.
type wall struct{ from, to grid.Point }

func parse(lines []string) (c cave, _ error) {
	rock := 0
	for i, line := range lines {
		var from grid.Point
		for j, corner := range strings.Split(line, "->") {
			to, err := parsePoint(corner)
			if err != nil {
				return c, text.Errorf(i+1, "%w", err)
			}
			if j == 0 {
				from = to
			}
			if from.X != to.X && from.Y != to.Y {
				return c, text.Errorf(i+1, "the rock from %v to %v is neither level nor upright", from, to)
			}
			if rock += from.Manhattan(to) + 1; rock > maxRock {
				return c, text.Errorf(i+1, "the paths add up to more than %d cells of rock", maxRock)
			}
			c.walls, c.floor = append(c.walls, wall{from, to}), max(c.floor, to.Y+2)
			from = to
		}
	}
	return c, nil
}

func parsePoint(s string) (p grid.Point, err error) {
	x, y, ok := strings.Cut(s, ",")
	if !ok {
		return p, fmt.Errorf(`want a point such as "500,8", got %s`, text.Quote(strings.TrimSpace(s)))
	}
	if p.X, err = cli.Int(strings.TrimSpace(x), -maxX, maxX); err == nil {
		p.Y, err = cli.Int(strings.TrimSpace(y), 0, maxY)
	}
	return p, err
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

func part1(ctx context.Context, c cave) (int, error) { return pour(ctx, c.pile()) }

func part2(ctx context.Context, c cave) (int, error) {
	pile := c.pile()
	pile.SetFloor(c.floor)
	return pour(ctx, pile)
}
