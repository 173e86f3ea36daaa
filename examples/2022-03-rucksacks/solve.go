// Rucksacks solves Advent of Code 2022, day 3: the letter that strings share.
//
// There are 52 letters, so a set of them fits in one word. With a letter's
// priority as its bit, intersection is & and the answer is the bit left standing.
package main

import (
	"fmt"
	"math/bits"
	"slices"
)

type rucksack struct {
	halves [2]uint64 // sets of letters: bits 1-26 are a-z, and 27-52 are A-Z
	line   int
}

func (r rucksack) all() uint64 { return r.halves[0] | r.halves[1] }

func part1(sacks []rucksack) (total int, err error) {
	for _, r := range sacks {
		shared := r.halves[0] & r.halves[1]
		if n := bits.OnesCount64(shared); n != 1 {
			return 0, lineError{r.line, fmt.Errorf("the two halves share %d letters, want 1", n)}
		}
		total += bits.TrailingZeros64(shared)
	}
	return total, nil
}

func part2(sacks []rucksack) (total int, err error) {
	for group := range slices.Chunk(sacks, 3) {
		if len(group) < 3 {
			return 0, lineError{group[0].line, fmt.Errorf("the last group has %d of its 3 lines", len(group))}
		}
		shared := group[0].all() & group[1].all() & group[2].all()
		if n := bits.OnesCount64(shared); n != 1 {
			return 0, lineError{group[0].line, fmt.Errorf("this line and the next two share %d letters, want 1", n)}
		}
		total += bits.TrailingZeros64(shared)
	}
	return total, nil
}

// A lineError blames a line of the input.
type lineError struct {
	line int
	error
}
