package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/hashmaze"
	"github.com/frontier/frontier/search"
)

const about = `The input is a passcode: one word of ASCII letters and digits. In 4x4 rooms, the
MD5 hash of the passcode and the route so far says which doors are open.
Part 1 is the shortest route from the top left room to the vault at the bottom
right, as letters. Part 2 is the length of the longest.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(flags *flag.FlagSet) cli.Program {
	return cli.Puzzle[hashmaze.Maze, string, int]{
		Name: "2016-17-vault", About: about, Sample: sample,
		Parse: parse, Part1: explained(part1), Part2: explained(part2),
		After: picture.Show(flags, "the shortest route", draw),
	}
}

// explained returns part with ErrNoPath put in the puzzle's terms.
func explained[A any](part func(context.Context, hashmaze.Maze) (A, error)) func(context.Context, hashmaze.Maze) (A, error) {
	return func(ctx context.Context, m hashmaze.Maze) (A, error) {
		answer, err := part(ctx, m)
		if errors.Is(err, search.ErrNoPath) {
			err = errors.New("no route reaches the vault with this passcode")
		}
		return answer, err
	}
}
