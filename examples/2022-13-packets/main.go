package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `The input is pairs of packets, one on each line, with blank lines between pairs.
A packet is a list of lists and whole numbers, such as [1,[20,[]]], nested at most
1000 deep, with at most 15 digits in a number. Lists compare item by item, and a
number compares with a list as a list of one.
Part 1 adds up the positions of the pairs whose first packet is the lesser.
Part 2 multiplies the positions of [[2]] and [[6]] once they are sorted in among
all the packets, each ahead of any that equal it.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]packet, int64, int64]{
		Name: "2022-13-packets", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}
