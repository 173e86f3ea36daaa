// Packets solves Advent of Code 2022, day 13: ordering nested lists.
//
// A packet is JSON, and its order is that of slices.CompareFunc, applied to
// itself. Nothing needs sorting: a divider's position is one more than the
// number of packets before it.
package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"flag"
	"fmt"
	"slices"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const about = `The input is pairs of packets, one on each line, with blank lines between pairs.
A packet is a list of lists and whole numbers, such as [1,[20,[]]], nested at most
1000 deep, with at most 15 digits in a number. Lists compare item by item, and a
number compares with a list as a list of one.
Part 1 adds up the positions of the pairs whose first packet is the lesser.
Part 2 multiplies the positions of [[2]] and [[6]] once they are sorted in among
all the packets, each ahead of any that equal it.`

//go:embed sample.txt
var sample string

func main() { cli.Main(puzzle) }

func puzzle(*flag.FlagSet) cli.Program {
	return cli.Puzzle[[]packet, int64, int64]{
		Name: "2022-13-packets", About: about, Sample: sample,
		Parse: parse, Part1: cli.Plain(part1), Part2: cli.Plain(part2),
	}
}

// A packet is a float64 or a []packet, as encoding/json decodes it.
type packet = any

const (
	maxDepth  = 1000 // bounds the recursion in decoding and comparing
	maxDigits = 15   // a float64 holds any such number exactly
)

// parse returns the packets in order, two for each pair.
func parse(lines []string) (packets []packet, err error) {
	for i, line := range lines {
		if line != "" {
			p, err := parsePacket(line)
			if err != nil {
				return nil, text.Errorf(i+1, "%w", err)
			}
			packets = append(packets, p)
		}
		if len(packets)%2 == 1 && (i+1 == len(lines) || lines[i+1] == "") {
			return nil, text.Errorf(i+1, "this packet has no partner on the next line")
		}
	}
	return packets, nil
}

// parsePacket rules out the rest of JSON before it decodes.
func parsePacket(line string) (packet, error) {
	depth, digits := 0, 0
	for i, c := range line {
		switch {
		case '0' <= c && c <= '9' && depth > 0:
			if digits++; digits > maxDigits {
				return nil, fmt.Errorf("a number has more than %d digits", maxDigits)
			}
			continue
		case c == '[':
			if depth++; depth > maxDepth {
				return nil, fmt.Errorf("lists are nested more than %d deep", maxDepth)
			}
		case c == ']':
			depth--
		case c != ',' && c != ' ':
			return nil, fmt.Errorf("want a list of lists and whole numbers, got %q in column %d", c, i+1)
		}
		digits = 0
	}
	var p packet
	if err := json.Unmarshal([]byte(line), &p); err != nil {
		return nil, fmt.Errorf("malformed packet: %w", err)
	}
	return p, nil
}

func compare(a, b packet) int {
	listA, isListA := a.([]packet)
	listB, isListB := b.([]packet)
	switch {
	case !isListA && !isListB:
		return cmp.Compare(a.(float64), b.(float64))
	case !isListA:
		listA = []packet{a}
	case !isListB:
		listB = []packet{b}
	}
	return slices.CompareFunc(listA, listB, compare)
}

func part1(packets []packet) (sum int64) {
	for i := 0; i < len(packets); i += 2 {
		if compare(packets[i], packets[i+1]) < 0 {
			sum += int64(i/2 + 1)
		}
	}
	return sum
}

func part2(packets []packet) int64 {
	product := int64(1)
	for i, divider := range []packet{2.0, 6.0} { // [[2]] compares as 2 does
		position := int64(i + 1)
		for _, p := range packets {
			if compare(p, divider) < 0 {
				position++
			}
		}
		product *= position
	}
	return product
}
