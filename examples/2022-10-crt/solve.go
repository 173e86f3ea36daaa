// Crt solves Advent of Code 2022, day 10: what a tiny program draws.
//
// An addition is an event that takes effect when its instruction ends. With those
// on a scheduler, X during a cycle is 1 plus the events before it, and both parts
// read that one list of values.
package main

import (
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

const width, height = 40, 6

type instruction struct {
	cycles int
	addend int64
}

func part1(program []instruction) (sum int64) {
	xs := trace(program)
	for cycle := 20; cycle <= 220; cycle += 40 {
		sum += int64(cycle) * xs[cycle-1]
	}
	return sum
}

// part2 returns the pixels that the program draws: '#' for lit, '.' for dark.
func part2(program []instruction) *grid.Grid[rune] {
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
