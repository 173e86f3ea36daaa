// Vault solves Advent of Code 2016, day 17: routes through doors worked by MD5.
//
// The doors depend on the whole route so far, so a room reached twice is not
// the same place, and there is no visited set. Package hashmaze tries every
// route, shortest first.
package main

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/hashmaze"
	"github.com/frontier/frontier/internal/text"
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
		Parse: parse, Part1: part1, Part2: part2,
		After: picture.Show(flags, "the shortest route", draw),
	}
}

const alphanumeric = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

// parse is strict because any text can be hashed: a sign-in notice would
// otherwise get an answer.
func parse(lines []string) (hashmaze.Maze, error) {
	passcode := strings.TrimSpace(lines[0])
	if strings.Trim(passcode, alphanumeric) != "" {
		return hashmaze.Maze{}, text.Errorf(1, "want a passcode of letters and digits, got %s", text.Quote(passcode))
	}
	for i, line := range lines[1:] {
		if line != "" {
			return hashmaze.Maze{}, text.Errorf(i+2, "want nothing after the passcode, got %s", text.Quote(line))
		}
	}
	return hashmaze.Maze{Passcode: passcode}, nil
}

func part1(ctx context.Context, m hashmaze.Maze) (string, error) {
	route, err := m.Shortest(ctx)
	return route, explain(err)
}

func part2(ctx context.Context, m hashmaze.Maze) (int, error) {
	route, err := m.Longest(ctx)
	return len(route), explain(err)
}

func explain(err error) error {
	if errors.Is(err, search.ErrNoPath) {
		return errors.New("no route reaches the vault with this passcode")
	}
	return err
}
