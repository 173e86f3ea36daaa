package grid_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/grid"
)

const treeHeights = `413142
261513
142731
350214
223432`

// Advent of Code 2022, day 8, by Eric Wastl: count the trees that can be seen from
// outside, and find the greatest product of a tree's four viewing distances.
func Example_trees() {
	forest, err := grid.Parse(strings.NewReader(treeHeights))
	if err != nil {
		log.Fatal(err)
	}
	visible, best := 0, 0
	for tree, height := range forest.All() {
		score, openSides := 1, 4
		for d := range grid.Four.Dirs() {
			distance := 0
			for _, other := range forest.Ray(tree, d) {
				distance++
				if other >= height {
					openSides--
					break
				}
			}
			score *= distance
		}
		if openSides > 0 {
			visible++
		}
		best = max(best, score)
	}
	fmt.Printf("part 1: %d\npart 2: %d\n", visible, best)
	// Output:
	// part 1: 24
	// part 2: 24
}
