package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
)

const about = `The input is a rectangle of digits, each the height of a tree.
Part 1 counts the trees that are taller than all between them and some edge.
Part 2 is the greatest product of a tree's four viewing distances; a view ends
at the edge or on the first tree that is as tall.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[*forest, int, int64]{
		Name: "2022-08-trees", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
		After: picture.Show(flags, "the visible trees and the best view (X)", draw),
	}
}
