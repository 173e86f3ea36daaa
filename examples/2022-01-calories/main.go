package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `The input has one number on each line, in groups set apart by blank lines.
Part 1 is the greatest total of a group. Part 2 is the three greatest, added.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]int64, int64, int64]{
		Name: "2022-01-calories", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Quick(part2),
	}
}
