package main

import (
	"fmt"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
)

// These keep a run to a few seconds: the grains number up to maxY squared.
const (
	maxX    = 1_000_000
	maxY    = 5000
	maxRock = 5_000_000 // cells drawn, repeats included
)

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
