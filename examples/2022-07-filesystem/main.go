package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `The input is a transcript of "$ cd NAME", "$ cd ..", "$ cd /" and "$ ls", which
prints "dir NAME" or "SIZE NAME". A directory's size includes all below it.
Part 1 adds up the sizes that are at most 100000. Part 2 is the size of the
smallest directory whose removal leaves 30000000 of the disk's 70000000 free.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[*disk, int64, int64]{
		Name: "2022-07-filesystem", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
	}
}
