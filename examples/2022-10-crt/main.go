// Crt solves Advent of Code 2022, day 10: the letters that a tiny program draws.
//
// An addition is an event that takes effect when its instruction ends. With those
// on a scheduler, X during a cycle is 1 plus the events before it, and both parts
// read that one list of values.
package main

import (
	_ "embed"
	"flag"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/sim"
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
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
		After: picture.Show(flags, "the screen", draw),
	}
}

const (
	width, height = 40, 6
	// maxAddend keeps X, and so part 1, well inside 64 bits.
	maxAddend int64 = 1e12
)

type instruction struct {
	cycles int
	addend int64
}

func parse(lines []string) ([]instruction, error) {
	program := make([]instruction, len(lines))
	for i, line := range lines {
		switch fields := strings.Fields(line); {
		case len(fields) == 1 && fields[0] == "noop":
			program[i] = instruction{cycles: 1}
		case len(fields) == 2 && fields[0] == "addx":
			n, err := cli.Int(fields[1], -maxAddend, maxAddend)
			if err != nil {
				return nil, text.Errorf(i+1, "%w", err)
			}
			program[i] = instruction{cycles: 2, addend: n}
		default:
			return nil, text.Errorf(i+1, `want "noop" or "addx N", got %s`, text.Quote(line))
		}
	}
	return program, nil
}

// trace returns X during each cycle of one screen; cycle 1 is at index 0.
func trace(program []instruction) []int64 {
	var additions sim.Scheduler[int, int64]
	end := 0
	for _, in := range program[:min(len(program), width*height)] {
		end += in.cycles
		additions.At(end, in.addend)
	}
	xs, x := make([]int64, width*height), int64(1)
	for i := range xs {
		for _, addend := range additions.Until(i + 1) {
			x += addend
		}
		xs[i] = x
	}
	return xs
}

// screen returns the pixels that the program draws: '#' for lit, '.' for dark.
func screen(program []instruction) *grid.Grid[rune] {
	pixels := grid.New[rune](width, height)
	for i, x := range trace(program) {
		pixel := '.'
		if column := int64(i % width); column-1 <= x && x <= column+1 {
			pixel = '#'
		}
		pixels.Cells()[i] = pixel
	}
	return pixels
}

func part1(program []instruction) (sum int64) {
	xs := trace(program)
	for cycle := 20; cycle <= 220; cycle += 40 {
		sum += int64(cycle) * xs[cycle-1]
	}
	return sum
}

func part2(program []instruction) string {
	pixels := screen(program)
	if letters, ok := read(pixels); ok {
		return letters
	}
	return pixels.String()
}
