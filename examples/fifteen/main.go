// Fifteen solves sliding puzzles in the fewest moves.
//
// A 4x4 puzzle has ten trillion states, too many to remember, so the search is
// IDA*. Its estimate, or heuristic, is the sum of each tile's Manhattan distance
// from home, which is admissible and consistent.
package main

import (
	"context"
	_ "embed"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/search"
)

//go:embed sample.txt
var sample string

const about = `Solves sliding puzzles of 2x2, 3x3 or 4x4 in the fewest moves. For each board it
prints the number of moves, then the way the blank goes at each: U, D, L or R.
A hard 4x4 board can take minutes.

FILE, or - for standard input, has a board a line: its tiles row by row, with 0
for the blank. In a tab-separated table, one column holds the boards and the first
names them. A # starts a comment. The goal is 0 1 2 and so on, with the blank first.`

func main() { cli.Main(setup) }

func setup(flags *flag.FlagSet) cli.Program {
	blankLast := flags.Bool("blank-last", false, "make the goal 1 2 3 and so on, with the blank last")
	run := func(ctx context.Context, env cli.Env) error {
		if len(env.Args) > 1 {
			return cli.Usagef("want at most one file, got %d", len(env.Args))
		}
		boards, err := cli.Read(ctx, env, strings.Join(env.Args, ""), sample, func(r io.Reader) ([]board, error) {
			return parse(r, *blankLast)
		})
		if err != nil {
			return err
		}
		for _, b := range boards {
			path, err := search.IDAStar(ctx, b.puzzle, b.start, solved, estimate)
			if err != nil {
				return err
			}
			moves := search.Moves(path.Nodes, b.puzzle.move)
			fmt.Fprintln(env.Stdout, strings.TrimSpace(fmt.Sprintf("%s: %d %s", b.name, path.Cost, moves)))
		}
		return nil
	}
	return cli.Command{Name: "fifteen", Args: "[FILE]", About: about, Run: run}
}
