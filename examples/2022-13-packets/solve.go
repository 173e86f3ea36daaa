// Packets solves Advent of Code 2022, day 13: ordering nested lists.
//
// A packet is JSON, and its order is that of slices.CompareFunc, applied to
// itself. Nothing needs sorting: a divider's position is one more than the
// number of packets before it.
package main

import (
	"cmp"
	"slices"
)

// A packet is a float64 or a []packet, as encoding/json decodes it.
type packet = any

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

// part1 takes the packets two at a time.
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
