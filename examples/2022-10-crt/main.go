package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
)

const about = `The input is a program of "noop" and "addx N" lines, which take one cycle and two.
X starts at 1, and keeps its last value if the program ends early. Part 1 adds up
cycle times X during cycles 20, 60 ... 220. Part 2 is the letters on a 40x6 screen
whose pixels, one a cycle, are lit within 1 of X; or else the screen itself.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[[]instruction, int64, string]{
		Name: "2022-10-crt", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(spell),
		After: picture.Show(flags, "the screen", draw),
	}
}

// spell returns the letters on the screen, or else the screen itself.
func spell(program []instruction) string {
	pixels := part2(program)
	if letters, ok := read(pixels); ok {
		return letters
	}
	return pixels.String()
}
