package search_test

import (
	"context"
	"fmt"
	"log"
	"slices"
	"strings"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

const caveLinks = `start-HALL
start-pool
HALL-pool
HALL-nook
pool-den
den-end
end-HALL`

func isSmallCave(name string) bool { return name == strings.ToLower(name) }

// Advent of Code 2021, day 12, by Eric Wastl: count the paths through caves that
// enter no small cave twice, and then those that enter at most one twice.
// The rule is about the whole path, so it goes in Allow.
func ExamplePaths_caves() {
	links := map[string][]string{}
	for _, line := range strings.Fields(caveLinks) {
		a, b, _ := strings.Cut(line, "-")
		links[a], links[b] = append(links[a], b), append(links[b], a)
	}
	for part, secondVisits := range []int{0, 1} {
		paths := search.Paths(graph.FromMap(links), "start", search.Is("end"))
		paths.Repeats = true // Allow decides which caves may repeat
		paths.Allow = func(path []string, next string) bool {
			if !isSmallCave(next) || !slices.Contains(path, next) {
				return true
			}
			used := 0
			for i, cave := range path {
				if isSmallCave(cave) && slices.Contains(path[:i], cave) {
					used++
				}
			}
			return next != "start" && used < secondVisits
		}
		n, err := paths.Count(context.Background()) // or range over paths.All
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("part %d: %d\n", part+1, n)
	}
	// Output:
	// part 1: 10
	// part 2: 33
}
