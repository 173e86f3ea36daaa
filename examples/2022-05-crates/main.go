package main

import (
	_ "embed"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `The input draws up to 999 stacks of crates such as [A] above a row that numbers
them, then lists moves such as "move 2 from 1 to 3". Each answer is the crates that
end on top, passing over empty stacks. In part 1 crates move one at a time; in
part 2 the crates of a move keep their order.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[plan, string, string]{
		Name: "2022-05-crates", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}
