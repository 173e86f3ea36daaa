package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"math/big"

	"github.com/frontier/frontier/examples/internal/cli"
)

const about = `The input describes monkeys, six lines each: the worry levels of the items it holds,
how it changes one, and the test that decides where it throws it. Each answer is
the product of the two highest counts of items handled. Part 1 plays 20 rounds and
divides worry by 3 before each test. Part 2 plays -rounds, and does not divide.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	rounds := flags.Int64("rounds", 10_000, "play `N` rounds in part 2; 1000000000000 is no slower")
	return cli.Puzzle[notes, *big.Int, *big.Int]{
		Name: "2022-11-monkeys", About: about, Sample: sample,
		Check: func() error {
			if *rounds < 0 {
				return errors.New("-rounds must not be negative")
			}
			return nil
		},
		Parse: parse, Part1: cli.Quick(checkedPart1),
		Part2: func(ctx context.Context, n notes) (*big.Int, error) { return checkedPart2(ctx, n, *rounds) },
	}
}
