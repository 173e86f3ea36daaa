// Calories solves Advent of Code 2022, day 1: the largest sums among groups of numbers.
//
// Only a group's total matters, so the input is a list of totals. Once they are
// sorted, both parts read the end of the list.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"math"
	"slices"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const about = `The input has one number on each line, in groups set apart by blank lines.
Part 1 is the greatest total of a group. Part 2 is the three greatest, added.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]int64, int64, int64]{
		Name: "2022-01-calories", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: part2,
	}
}

// maxTotal lets three totals be added without overflow.
const maxTotal int64 = math.MaxInt64 / 3

// parse returns the total of each group.
func parse(lines []string) ([]int64, error) {
	var totals []int64
	for i, line := range lines {
		if line == "" {
			continue
		}
		if i == 0 || lines[i-1] == "" {
			totals = append(totals, 0)
		}
		n, err := cli.Int(line, 0, maxTotal)
		if err != nil {
			return nil, text.Errorf(i+1, "%w", err)
		}
		total := &totals[len(totals)-1]
		if *total += n; *total > maxTotal {
			return nil, text.Errorf(i+1, "the group's total overflows: the most is %d", maxTotal)
		}
	}
	return totals, nil
}

func part1(totals []int64) int64 { return slices.Max(totals) }

func part2(_ context.Context, totals []int64) (int64, error) {
	n := len(totals)
	if n < 3 {
		return 0, fmt.Errorf("want at least 3 groups, got %d", n)
	}
	sorted := slices.Sorted(slices.Values(totals))
	return sorted[n-1] + sorted[n-2] + sorted[n-3], nil
}
