package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
)

const about = `Each line of the input moves the head of a rope: U, D, L or R and a number of
steps, as in "R 4". Part 1 is how many cells the tail of a rope of 2 knots visits.
Part 2 is the same for 10 knots.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[[]move, int, int]{
		Name: "2022-09-rope", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
		After: picture.ShowAndImage(flags, "the long rope and its trail", draw),
	}
}
