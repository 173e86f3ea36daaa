// Vault solves Advent of Code 2016, day 17: routes through doors worked by MD5.
//
// The doors depend on the whole route so far, so a room reached twice is not
// the same place, and there is no visited set. Package hashmaze tries every
// route, shortest first.
package main

import (
	"context"

	"github.com/frontier/frontier/hashmaze"
)

// part1 returns the shortest route, such as "DDRRRD".
func part1(ctx context.Context, m hashmaze.Maze) (string, error) {
	return m.Shortest(ctx)
}

// part2 returns the length of the longest route.
func part2(ctx context.Context, m hashmaze.Maze) (int, error) {
	route, err := m.Longest(ctx)
	return len(route), err
}
