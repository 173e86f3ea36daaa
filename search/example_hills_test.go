package search_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/search"
)

const heightMap = `Saabcdefgh
acaaazzzzi
aaxyEzmlkj
zzwzzznzaa
uuvutsopaa
taaaarqqaa`

// Advent of Code 2022, day 12, by Eric Wastl: the fewest steps from S to E, climbing
// at most one letter a step, and then the fewest from any cell of height a.
func Example_hills() {
	heights, err := grid.Parse(strings.NewReader(heightMap))
	if err != nil {
		log.Fatal(err)
	}
	start, _ := grid.Find(heights, 'S')
	goal, _ := grid.Find(heights, 'E')
	heights.Set(start, 'a')
	heights.Set(goal, 'z')
	hills := heights.Graph(grid.Four, func(from, to grid.Point) bool {
		return heights.At(to) <= heights.At(from)+1
	})

	// A*, with the Manhattan distance as its heuristic.
	path, err := search.AStar(hills, start, search.Is(goal), goal.Manhattan)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("part 1:", path.Cost)

	// One breadth-first search from all the starts finds the nearest.
	path, err = search.BreadthFirst(hills, grid.FindAll(heights, 'a')...).PathTo(context.Background(), goal)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("part 2:", path.Cost)
	// Output:
	// part 1: 28
	// part 2: 26
}
