// Markers solves Advent of Code 2022, day 6: the first run of letters that all differ.
//
// Remember where each letter was last seen. A repeat moves the start of the run
// just past its twin, so each letter is read once, however long the marker is.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const about = `The input is one line of the letters a-z. Part 1 is how many have been read when
the last 4 first all differ. Part 2 is the same for the last 14.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[string, int, int]{
		Name: "2022-06-markers", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
	}
}

func parse(lines []string) (string, error) {
	for i, c := range lines[0] {
		if c < 'a' || c > 'z' {
			return "", text.Errorf(1, "want only the letters a-z, got %q in column %d", c, i+1)
		}
	}
	if len(lines) > 1 {
		return "", text.Errorf(2, "want one line, got %d", len(lines))
	}
	return lines[0], nil
}

func part1(_ context.Context, signal string) (int, error) { return marker(signal, 4) }
func part2(_ context.Context, signal string) (int, error) { return marker(signal, 14) }

// marker returns where the first run of size different letters ends.
func marker(signal string, size int) (int, error) {
	var after [26]int // the position after each letter's latest appearance
	start := 0
	for i, c := range signal {
		start = max(start, after[c-'a'])
		after[c-'a'] = i + 1
		if i+1-start == size {
			return i + 1, nil
		}
	}
	return 0, fmt.Errorf("no %d letters in a row all differ", size)
}
