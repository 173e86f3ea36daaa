package sim_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

const ropeMoves = `R 12
U 7
L 15
D 11
R 6`

// Advent of Code 2022, day 9, by Eric Wastl: count the cells that the tail of a
// rope visits, with 2 knots and then with 10.
func ExampleRope_trail() {
	for part, knots := range []int{2, 10} {
		rope := make(sim.Rope, knots)
		visited := map[grid.Point]bool{rope[knots-1]: true}
		for line := range strings.Lines(ropeMoves) {
			var letter string
			var steps int
			if _, err := fmt.Sscan(line, &letter, &steps); err != nil {
				log.Fatal(err)
			}
			dir, err := grid.ParseDir(letter)
			if err != nil {
				log.Fatal(err)
			}
			for range steps {
				rope.Pull(dir)
				visited[rope[knots-1]] = true
			}
		}
		fmt.Printf("part %d: %d\n", part+1, len(visited))
	}
	// Output:
	// part 1: 47
	// part 2: 13
}
