package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `Each line is a pair of ranges that include their ends, such as 7-12,9-30.
Part 1 counts the pairs with one range inside the other; part 2, those that overlap.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]pair, int, int]{
		Name: "2022-04-cleanup", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}
