package hashmaze_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/hashmaze"
)

const vaultInput = "marigold\n"

// Advent of Code 2016, day 17, by Eric Wastl: find the shortest route to the vault,
// and the length of the longest.
func Example_vault() {
	ctx := context.Background()
	// Every byte is hashed, so the file's final newline has to go.
	maze := hashmaze.Maze{Passcode: strings.TrimSpace(vaultInput)}
	shortest, err := maze.Shortest(ctx)
	if err != nil {
		log.Fatal(err)
	}
	longest, err := maze.Longest(ctx)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("part 1: %s\npart 2: %d\n", shortest, len(longest))
	// Output:
	// part 1: DURRDLDDUUDRRD
	// part 2: 14
}
