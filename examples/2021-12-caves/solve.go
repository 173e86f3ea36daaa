// Caves solves Advent of Code 2021, day 12: paths that limit visits to small caves.
//
// What a path may do next depends only on where it is, which small caves it has
// entered, and whether it may still enter one twice. With that as the node,
// many paths share each node, and search.CountPaths counts without listing.
package main

import (
	"context"
	"math/big"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

type caves struct {
	links func(cave string) []string // each link is listed from both ends
	bit   map[string]uint64          // a small cave's place in a set; 0 for a big one
}

type state struct {
	cave    string
	entered uint64 // the small caves so far
	spare   bool   // one of them may be entered again
}

func part1(ctx context.Context, c caves) (*big.Int, error) { return c.count(ctx, false) }
func part2(ctx context.Context, c caves) (*big.Int, error) { return c.count(ctx, true) }

// count returns the number of paths from start to end. Two linked big caves on
// a path make it infinite, which gives a *graph.CycleError.
func (c caves) count(ctx context.Context, spare bool) (*big.Int, error) {
	g := graph.Func(func(s state, visit func(state)) {
		for _, next := range c.links(s.cave) {
			if bit := c.bit[next]; s.entered&bit == 0 {
				visit(state{next, s.entered | bit, s.spare})
			} else if s.spare && next != "start" {
				visit(state{next, s.entered, false})
			}
		}
	})
	start := state{"start", c.bit["start"], spare}
	return search.CountPaths(ctx, g, start, func(s state) bool { return s.cave == "end" })
}
