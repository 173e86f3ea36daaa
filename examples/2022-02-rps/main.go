// Rps solves Advent of Code 2022, day 2: scoring rounds of rock, paper, scissors.
//
// Number the shapes 0, 1, 2 and each beats the one before it, modulo 3. Number
// a loss, a draw and a win likewise, and outcome = mine - theirs + 1: part 1
// solves that for the outcome, part 2 for my shape.
package main

import (
	_ "embed"
	"flag"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const about = `Each line is a round: A, B or C (their rock, paper or scissors), then X, Y or Z.
A round scores 1, 2 or 3 for your shape, plus 0, 3 or 6 for a loss, draw or win.
Part 1 is the total when X, Y, Z are your shape; part 2, when they are the outcome.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]round, int, int]{
		Name: "2022-02-rps", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}

// A round holds the two columns, each from 0 to 2.
type round struct{ theirs, hint int }

func parse(lines []string) ([]round, error) {
	var rounds []round
	for i, line := range lines {
		if line == "" {
			continue
		}
		f := strings.Fields(line)
		if len(f) != 2 || !oneOf(f[0], "ABC") || !oneOf(f[1], "XYZ") {
			return nil, text.Errorf(i+1, "want A, B or C and then X, Y or Z, got %s", text.Quote(line))
		}
		rounds = append(rounds, round{theirs: int(f[0][0] - 'A'), hint: int(f[1][0] - 'X')})
	}
	return rounds, nil
}

func oneOf(s, letters string) bool { return len(s) == 1 && strings.Contains(letters, s) }

func part1(rounds []round) (total int) {
	for _, r := range rounds {
		total += score(r.hint, mod3(r.hint-r.theirs+1))
	}
	return total
}

func part2(rounds []round) (total int) {
	for _, r := range rounds {
		total += score(mod3(r.hint+r.theirs-1), r.hint)
	}
	return total
}

func score(shape, outcome int) int { return shape + 1 + 3*outcome }

// mod3 is n modulo 3, for n of at least -3.
func mod3(n int) int { return (n + 3) % 3 }
