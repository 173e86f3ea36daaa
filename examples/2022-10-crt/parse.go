package main

import (
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

// maxAddend keeps X, and so part 1, well inside 64 bits.
const maxAddend int64 = 1e12

func parse(lines []string) ([]instruction, error) {
	program := make([]instruction, len(lines))
	for i, line := range lines {
		switch fields := strings.Fields(line); {
		case len(fields) == 1 && fields[0] == "noop":
			program[i] = instruction{cycles: 1}
		case len(fields) == 2 && fields[0] == "addx":
			n, err := cli.Int(fields[1], -maxAddend, maxAddend)
			if err != nil {
				return nil, text.Errorf(i+1, "%w", err)
			}
			program[i] = instruction{cycles: 2, addend: n}
		default:
			return nil, text.Errorf(i+1, `want "noop" or "addx N", got %s`, text.Quote(line))
		}
	}
	return program, nil
}
