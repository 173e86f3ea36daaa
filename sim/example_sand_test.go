package sim_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

const rockPaths = `496,3 -> 496,6 -> 503,6 -> 503,4
502,10 -> 509,10`

// Advent of Code 2022, day 14, by Eric Wastl: count the grains of sand that rest on
// some rocks, and then those that rest once there is a floor.
func ExamplePile_sand() {
	for part, hasFloor := range []bool{false, true} {
		pile := sim.NewPile(grid.Pt(500, 0), grid.Down, grid.DownLeft, grid.DownRight)
		lowest := 0
		for line := range strings.Lines(rockPaths) {
			var from, to grid.Point
			for i, corner := range strings.Split(line, " -> ") {
				if _, err := fmt.Sscanf(corner, "%d,%d", &to.X, &to.Y); err != nil {
					log.Fatal(err)
				}
				if i > 0 {
					for p := range grid.Line(from, to) {
						pile.Block(p)
					}
				}
				from, lowest = to, max(lowest, to.Y)
			}
		}
		if hasFloor {
			pile.SetFloor(lowest + 2)
		}
		grains := 0
		for _, ok := pile.Drop(); ok; _, ok = pile.Drop() {
			grains++
		}
		fmt.Printf("part %d: %d\n", part+1, grains)
	}
	// Output:
	// part 1: 28
	// part 2: 65
}
