// Rucksacks solves Advent of Code 2022, day 3: the letter that strings share.
//
// There are 52 letters, so a set of them fits in one word. With a letter's
// priority as its bit, intersection is & and the answer is the bit left standing.
package main

import (
	"context"
	_ "embed"
	"flag"
	"math/bits"
	"slices"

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
		Parse: parse, Part1: part1, Part2: part2,
	}
}

type rucksack struct {
	halves [2]uint64 // sets of letters
	line   int
}

func (r rucksack) all() uint64 { return r.halves[0] | r.halves[1] }

func parse(lines []string) ([]rucksack, error) {
	var sacks []rucksack
	for i, line := range lines {
		if line == "" {
			continue
		}
		r := rucksack{line: i + 1}
		for j, c := range line {
			half := &r.halves[2*j/len(line)]
			switch {
			case 'a' <= c && c <= 'z':
				*half |= 1 << (c - 'a' + 1)
			case 'A' <= c && c <= 'Z':
				*half |= 1 << (c - 'A' + 27)
			default:
				return nil, text.Errorf(i+1, "want only letters, got %q in column %d", c, j+1)
			}
		}
		if len(line)%2 != 0 {
			return nil, text.Errorf(i+1, "want two equal halves, got %d letters", len(line))
		}
		sacks = append(sacks, r)
	}
	return sacks, nil
}

func part1(_ context.Context, sacks []rucksack) (total int, err error) {
	for _, r := range sacks {
		shared := r.halves[0] & r.halves[1]
		if n := bits.OnesCount64(shared); n != 1 {
			return 0, text.Errorf(r.line, "the two halves share %d letters, want 1", n)
		}
		total += bits.TrailingZeros64(shared)
	}
	return total, nil
}

func part2(_ context.Context, sacks []rucksack) (total int, err error) {
	for group := range slices.Chunk(sacks, 3) {
		if len(group) < 3 {
			return 0, text.Errorf(group[0].line, "the last group has %d of its 3 lines", len(group))
		}
		shared := group[0].all() & group[1].all() & group[2].all()
		if n := bits.OnesCount64(shared); n != 1 {
			return 0, text.Errorf(group[0].line, "this line and the next two share %d letters, want 1", n)
		}
		total += bits.TrailingZeros64(shared)
	}
	return total, nil
}
