// Calories solves Advent of Code 2022, day 1: the largest sums among groups of numbers.
//
// Only a group's total matters, so the input is a list of totals. Once they are
// sorted, both parts read the end of the list.
package main

import (
	"fmt"
	"slices"
)

func part1(totals []int64) int64 { return slices.Max(totals) }

func part2(totals []int64) (int64, error) {
	n := len(totals)
	if n < 3 {
		return 0, fmt.Errorf("want at least 3 groups, got %d", n)
	}
	sorted := slices.Sorted(slices.Values(totals))
	return sorted[n-1] + sorted[n-2] + sorted[n-3], nil
}
