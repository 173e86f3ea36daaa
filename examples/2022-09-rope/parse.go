package main

import (
	"fmt"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
)

// maxSteps, for all moves together, keeps a run to a second or two.
const maxSteps = 5_000_000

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
