// Markers solves Advent of Code 2022, day 6: the first run of letters that all differ.
//
// Remember where each letter was last seen. A repeat moves the start of the run
// just past its twin, so each letter is read once, however long the marker is.
package main

import "fmt"

func part1(signal string) (int, error) { return marker(signal, 4) }
func part2(signal string) (int, error) { return marker(signal, 14) }

// marker returns where the first run of size different letters ends.
// The signal has only the letters a-z.
func marker(signal string, size int) (int, error) {
	var after [26]int // the position after each letter's latest appearance
	start := 0
	for i, c := range signal {
		start = max(start, after[c-'a'])
		after[c-'a'] = i + 1
		if i+1-start == size {
			return i + 1, nil
		}
	}
	return 0, fmt.Errorf("no %d letters in a row all differ", size)
}
