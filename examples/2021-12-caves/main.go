// Caves solves Advent of Code 2021, day 12: paths that limit visits to small caves.
//
// What a path may do next depends only on where it is, which small caves it has
// entered, and whether it may still enter one twice. With that as the node,
// many paths share each node, and search.CountPaths counts without listing.
// The -list flag (list.go) puts the same rule to the enumerator.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/big"
	"regexp"
	"slices"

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
		Part1: func(ctx context.Context, c caves) (*big.Int, error) { return c.count(ctx, false) },
		Part2: func(ctx context.Context, c caves) (*big.Int, error) { return c.count(ctx, true) },
		After: func(ctx context.Context, w io.Writer, c caves) error {
			if !*listing {
				return nil
			}
			return c.list(ctx, w)
		},
	}
}

type caves struct {
	links map[string][]string
	bit   map[string]uint64 // a small cave's place in a set; 0 for a big one
}

const (
	maxCaves = 64
	name     = `([a-z][a-z0-9]*|[A-Z][A-Z0-9]*)`
)

var link = regexp.MustCompile(`^\s*` + name + `\s*-\s*` + name + `$`)

func parse(lines []string) (caves, error) {
	c := caves{map[string][]string{}, map[string]uint64{}}
	for i, line := range lines {
		if line == "" {
			continue
		}
		m := link.FindStringSubmatch(line)
		if m == nil || m[1] == m[2] {
			return c, text.Errorf(i+1, "want two different caves, each in one case, as in start-A; got %s", text.Quote(line))
		}
		c.add(m[1], m[2])
		c.add(m[2], m[1])
		if len(c.links) > maxCaves {
			return c, text.Errorf(i+1, "more than %d caves", maxCaves)
		}
	}
	for _, cave := range []string{"start", "end"} {
		if c.links[cave] == nil {
			return c, fmt.Errorf("no cave is named %s", cave)
		}
	}
	return c, nil
}

// add links one way. A link given twice makes no more paths.
func (c caves) add(from, to string) {
	if c.links[from] == nil && from[0] >= 'a' {
		c.bit[from] = 1 << len(c.bit)
	}
	if !slices.Contains(c.links[from], to) {
		c.links[from] = append(c.links[from], to)
	}
}

type state struct {
	cave    string
	entered uint64 // the small caves so far
	spare   bool   // one of them may be entered again
}

// maxLinks, summed over the states, keeps a count to a few seconds. Tests lower it.
var maxLinks = 20_000_000

func (c caves) count(ctx context.Context, spare bool) (*big.Int, error) {
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	tried := 0
	g := graph.Func(func(s state, visit func(state)) {
		if tried += len(c.links[s.cave]); tried > maxLinks {
			giveUp()
		}
		for _, next := range c.links[s.cave] {
			if bit := c.bit[next]; s.entered&bit == 0 {
				visit(state{next, s.entered | bit, s.spare})
			} else if s.spare && next != "start" {
				visit(state{next, s.entered, false})
			}
		}
	})
	start := state{"start", c.bit["start"], spare}
	n, err := search.CountPaths(ctx, g, start, func(s state) bool { return s.cave == "end" })
	if cycle, ok := errors.AsType[*graph.CycleError[state]](err); ok {
		// Entering a small cave changes the state for good, so all of these are big.
		return nil, fmt.Errorf("endless paths: the big caves %s and %s are linked",
			text.Quote(cycle.Nodes[0].cave), text.Quote(cycle.Nodes[1].cave))
	}
	if tried > maxLinks || errors.Is(err, search.ErrLimit) {
		return nil, fmt.Errorf("too many sets of small caves: gave up after trying %d links", tried)
	}
	return n, err
}
