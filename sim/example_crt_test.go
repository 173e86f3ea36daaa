package sim_test

import (
	"fmt"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

const crtProgram = `noop
addx 4
addx 3
noop
addx 5
addx -1
addx 8`

// Advent of Code 2022, day 10, by Eric Wastl: a program changes the register X
// while a beam draws a pixel each cycle, lit if it is within 1 of X.
// An addition is an event, due when its instruction ends.
func ExampleScheduler_crt() {
	var additions sim.Scheduler[int, int]
	end := 0
	for line := range strings.Lines(crtProgram) {
		end++
		var n int
		if _, err := fmt.Sscanf(line, "addx %d", &n); err == nil {
			end++
			additions.At(end, n)
		}
	}
	x, strength, screen := 1, 0, grid.New[bool](40, 6)
	for pixel := range screen.All() {
		cycle := 40*pixel.Y + pixel.X + 1
		for _, n := range additions.Until(cycle) {
			x += n
		}
		if cycle%40 == 20 {
			strength += cycle * x
		}
		screen.Set(pixel, x-1 <= pixel.X && pixel.X <= x+1)
	}
	fmt.Printf("part 1: %d\npart 2:\n%v\n", strength, screen)
	// Output:
	// part 1: 14400
	// part 2:
	// ###.#..#...#.......###..................
	// ...................###..................
	// ...................###..................
	// ...................###..................
	// ...................###..................
	// ...................###..................
}
