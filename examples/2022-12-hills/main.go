// Hills solves Advent of Code 2022, day 12: the fewest steps up a height map.
//
// The best of many starts needs no search from each: put them all on the
// frontier at cost 0, and one search reaches the goal from whichever is nearest.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/search"
)

const about = `The input is a rectangle of heights a-z, with one start S (at height a) and one
end E (at height z). A step goes to one of four neighbours, at most 1 higher.
Part 1 is the fewest steps from S to E; part 2, from any cell of height a.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[hills, int, int]{
		Name: "2022-12-hills", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
		After: picture.ShowAndImage(flags, "the search and path of part 1", draw),
	}
}

type hills struct {
	heights     *grid.Grid[byte] // from 'a' to 'z'
	start, goal grid.Point
}

// maxCells keeps a search of the whole map within the memory that a walk allows itself.
const maxCells = 10_000_000

func parse(lines []string) (h hills, err error) {
	cells := 0
	for i, line := range lines {
		if cells += len(line); cells > maxCells {
			return h, text.Errorf(i+1, "more than %d cells", maxCells)
		}
	}
	h.heights, err = grid.ParseFunc(cli.Reader(lines), func(c rune) (byte, error) {
		if (c < 'a' || c > 'z') && c != 'S' && c != 'E' {
			return 0, fmt.Errorf("want a height a-z, S or E, got %q", c)
		}
		return byte(c), nil
	})
	if err != nil {
		return h, err
	}
	if h.start, err = takeMark(h.heights, 'S', 'a'); err != nil {
		return h, err
	}
	h.goal, err = takeMark(h.heights, 'E', 'z')
	return h, err
}

// takeMark finds the one cell that holds mark, and gives it its height.
func takeMark(g *grid.Grid[byte], mark, height byte) (grid.Point, error) {
	p, ok := grid.Find(g, mark)
	if !ok {
		return p, fmt.Errorf("the map has no %c", mark)
	}
	g.Set(p, height)
	if q, ok := grid.Find(g, mark); ok {
		return p, text.Errorf(q.Y+1, "column %d: a second %c", q.X+1, mark)
	}
	return p, nil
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

// estimate is never too high: a step gains at most one cell and one height.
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
