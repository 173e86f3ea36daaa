package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const about = `Each line is an even number of letters; a-z are worth 1-26 and A-Z 27-52.
Part 1 adds up the one letter that both halves of each line share.
Part 2 adds up the one letter that each three lines share.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]rucksack, int, int]{
		Name: "2022-03-rucksacks", About: about, Sample: sample,
		Parse: parse, Part1: located(part1), Part2: located(part2),
	}
}

// located returns part with errors whose line the command line prints.
func located(part func([]rucksack) (int, error)) func(context.Context, []rucksack) (int, error) {
	return func(_ context.Context, sacks []rucksack) (int, error) {
		total, err := part(sacks)
		if e, ok := errors.AsType[lineError](err); ok {
			err = text.Errorf(e.line, "%w", e.error)
		}
		return total, err
	}
}
