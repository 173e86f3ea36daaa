// Cleanup solves Advent of Code 2022, day 4: ranges that contain or overlap each other.
//
// Both questions are about the intersection, which runs from the later start to
// the earlier end. Ranges overlap if it is not empty, and one contains the
// other if it is one of the two.
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"math"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const about = `Each line is a pair of ranges that include their ends, such as 7-12,9-30.
Part 1 counts the pairs with one range inside the other; part 2, those that overlap.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]pair, int, int]{
		Name: "2022-04-cleanup", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}

type (
	span struct{ first, last int64 }
	pair [2]span
)

func (p pair) intersection() span {
	return span{max(p[0].first, p[1].first), min(p[0].last, p[1].last)}
}

func parse(lines []string) (pairs []pair, err error) {
	for i, line := range lines {
		if line == "" {
			continue
		}
		left, right, ok := strings.Cut(line, ",")
		if !ok {
			return nil, text.Errorf(i+1, "want two ranges such as 7-12,9-30, got %s", text.Quote(line))
		}
		var p pair
		for j, s := range []string{left, right} {
			if p[j], err = parseSpan(strings.TrimSpace(s)); err != nil {
				return nil, text.Errorf(i+1, "%w", err)
			}
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

func parseSpan(s string) (r span, err error) {
	first, last, ok := strings.Cut(s, "-")
	if !ok {
		return r, fmt.Errorf("want a range such as 7-12, got %s", text.Quote(s))
	}
	if r.first, err = cli.Int(first, 0, int64(math.MaxInt64)); err != nil {
		return r, err
	}
	if r.last, err = cli.Int(last, 0, int64(math.MaxInt64)); err == nil && r.last < r.first {
		err = fmt.Errorf("the range %d-%d runs backward", r.first, r.last)
	}
	return r, err
}

func part1(pairs []pair) (count int) {
	for _, p := range pairs {
		if both := p.intersection(); both == p[0] || both == p[1] {
			count++
		}
	}
	return count
}

func part2(pairs []pair) (count int) {
	for _, p := range pairs {
		if both := p.intersection(); both.first <= both.last {
			count++
		}
	}
	return count
}
