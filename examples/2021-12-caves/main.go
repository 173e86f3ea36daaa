package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/search"
)

const about = `Each line of the input links two caves, as in start-A; at most 64 caves in all.
A cave is small if its name is in lower case, and big if in upper case.
Part 1 counts the paths from start to end that enter no small cave twice.
In part 2 one small cave, other than start and end, may be entered twice.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	listing := flags.Bool("list", false, "print each part's paths after the answers")
	return cli.Puzzle[caves, *big.Int, *big.Int]{
		Name: "2021-12-caves", About: about, Sample: sample, Parse: parse,
		Part1: limited(part1), Part2: limited(part2),
		After: func(ctx context.Context, w io.Writer, c caves) error {
			if !*listing {
				return nil
			}
			return c.list(ctx, w)
		},
	}
}

// maxLinks, summed over the states, keeps a count to a few seconds. Tests lower it.
var maxLinks = 20_000_000

type part = func(context.Context, caves) (*big.Int, error)

// limited returns count with a limit on its work, and errors in the puzzle's terms.
// Past the limit every cave is a dead end, so the search runs out of states.
func limited(count part) part {
	return func(ctx context.Context, c caves) (*big.Int, error) {
		links, tried := c.links, 0
		c.links = func(cave string) []string {
			if tried > maxLinks {
				return nil
			}
			next := links(cave)
			tried += len(next)
			return next
		}
		n, err := count(ctx, c)
		if tried > maxLinks || errors.Is(err, search.ErrLimit) {
			return nil, fmt.Errorf("too many sets of small caves: gave up after trying %d links", tried)
		}
		if cycle, ok := errors.AsType[*graph.CycleError[state]](err); ok {
			// Entering a small cave changes the state for good, so all of these are big.
			return nil, fmt.Errorf("endless paths: the big caves %s and %s are linked",
				text.Quote(cycle.Nodes[0].cave), text.Quote(cycle.Nodes[1].cave))
		}
		return n, err
	}
}
