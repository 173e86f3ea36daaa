// Crates solves Advent of Code 2022, day 5: which crates end on top of their stacks.
//
// Only the top crates matter, so none is ever moved. Take the places that end
// on top and undo the moves, last first, to find where each began: a move of a
// million crates then costs no more than the few places it carries.
package main

import "slices"

type plan struct {
	stacks  [][]byte // as drawn, from the bottom up
	moves   []move
	heights []int // of the stacks after the last move
}

// A move counts stacks from 0, and is between two different ones.
type move struct{ count, from, to int }

func part1(p plan) string { return tops(p, true) }
func part2(p plan) string { return tops(p, false) }

// A place follows the crate that ends as letter number slot of the answer.
type place struct{ level, slot int }

// tops returns the crates that end on top. If flip is set, a move reverses its crates.
func tops(p plan, flip bool) string {
	heights := slices.Clone(p.heights)
	places := make([][]place, len(heights)) // for each stack, from the bottom up
	slots := 0
	for s, height := range heights {
		if height > 0 {
			places[s] = []place{{height - 1, slots}}
			slots++
		}
	}

	for _, m := range slices.Backward(p.moves) {
		heights[m.to] -= m.count
		on, stay := places[m.to], len(places[m.to])
		for ; stay > 0 && on[stay-1].level >= heights[m.to]; stay-- {
			offset := on[stay-1].level - heights[m.to]
			if flip {
				offset = m.count - 1 - offset
			}
			on[stay-1].level = heights[m.from] + offset
		}
		if flip {
			slices.Reverse(on[stay:])
		}
		places[m.to], places[m.from] = on[:stay], append(places[m.from], on[stay:]...)
		heights[m.from] += m.count
	}

	answer := make([]byte, slots)
	for s, on := range places {
		for _, at := range on {
			answer[at.slot] = p.stacks[s][at.level]
		}
	}
	return string(answer)
}
