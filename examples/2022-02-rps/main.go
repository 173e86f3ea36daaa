package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `Each line is a round: A, B or C (their rock, paper or scissors), then X, Y or Z.
A round scores 1, 2 or 3 for your shape, plus 0, 3 or 6 for a loss, draw or win.
Part 1 is the total when X, Y, Z are your shape; part 2, when they are the outcome.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]round, int, int]{
		Name: "2022-02-rps", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}
