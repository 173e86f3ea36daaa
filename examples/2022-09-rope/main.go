// Rope solves Advent of Code 2022, day 9: the cells that a rope's tail visits.
//
// A knot heeds only the knot before it, so a rope of ten is no harder than a rope
// of two, and a pull ends at the first knot that stays put.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/sim"
)

const about = `Each line of the input moves the head of a rope: U, D, L or R and a number of
steps, as in "R 4". Part 1 is how many cells the tail of a rope of 2 knots visits.
Part 2 is the same for 10 knots.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[[]move, int, int]{
		Name: "2022-09-rope", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
		After: picture.ShowAndImage(flags, "the long rope and its trail", draw),
	}
}

// maxSteps, for all moves together, keeps a run to a second or two.
const maxSteps = 5_000_000

type move struct {
	dir   grid.Dir
	steps int
}

func parse(lines []string) ([]move, error) {
	moves := make([]move, len(lines))
	total := 0
	for i, line := range lines {
		m, err := parseMove(line)
		if err != nil {
			return nil, text.Errorf(i+1, "%w", err)
		}
		if total += m.steps; total > maxSteps {
			return nil, text.Errorf(i+1, "the moves add up to more than %d steps", maxSteps)
		}
		moves[i] = m
	}
	return moves, nil
}

func parseMove(line string) (m move, err error) {
	fields := strings.Fields(line)
	if len(fields) != 2 || len(fields[0]) != 1 || !strings.Contains("UDLR", fields[0]) {
		return m, fmt.Errorf("want U, D, L or R and a number of steps, got %s", text.Quote(line))
	}
	if m.dir, err = grid.ParseDir(fields[0]); err == nil {
		m.steps, err = cli.Int(fields[1], 0, maxSteps)
	}
	return m, err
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

func part1(ctx context.Context, moves []move) (int, error) {
	visited, err := drag(ctx, make(sim.Rope, 2), moves)
	return visited.Len(), err
}

func part2(ctx context.Context, moves []move) (int, error) {
	visited, err := drag(ctx, make(sim.Rope, 10), moves)
	return visited.Len(), err
}
