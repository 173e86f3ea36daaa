package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `Each line of the input is a path of rock, as in "490,3 -> 490,8 -> 510,8". Sand
falls from 500,0. Part 1 is how many grains rest before one falls past all the rock.
Part 2 is how many block the source, given a floor 2 below the lowest rock.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[cave, int, int]{
		Name: "2022-14-sand", About: about, Sample: sample,
		Parse: parse, Part1: part1, Part2: part2,
		After: drawing(flags),
	}
}
