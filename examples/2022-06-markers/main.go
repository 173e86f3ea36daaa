package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `The input is one line of the letters a-z. Part 1 is how many have been read when
the last 4 first all differ. Part 2 is the same for the last 14.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[string, int, int]{
		Name: "2022-06-markers", About: about, Sample: sample,
		Parse: parse, Part1: cli.Quick(part1), Part2: cli.Quick(part2),
	}
}
