package hashmaze_test

import (
	"context"
	"errors"
	"fmt"

	"github.com/frontier/frontier/hashmaze"
	"github.com/frontier/frontier/search"
)

func Example() {
	ctx := context.Background()
	m := hashmaze.Maze{Passcode: "ihgpwlah"}
	fmt.Println(m.Shortest(ctx))
	longest, err := m.Longest(ctx)
	fmt.Println(len(longest), err)
	// Output:
	// DDRRRD <nil>
	// 370 <nil>
}

func ExampleMaze_All() {
	m := hashmaze.Maze{Passcode: "ihgpwlah"}
	var lengths []int
	for route, err := range m.All(context.Background()) {
		if err != nil || len(route) > 30 {
			break
		}
		lengths = append(lengths, len(route))
	}
	fmt.Println(lengths)
	// Output: [6 14 14 18 18 22 22 24 28 28 28 30]
}

// In a maze of 5x5 rooms, routes multiply faster than they are locked in.
func ExampleMaze_Longest_limit() {
	m := hashmaze.Maze{Passcode: "ihgpwlah", Width: 5, Height: 5, MaxNodes: 10_000}
	_, err := m.Longest(context.Background())
	fmt.Println(errors.Is(err, search.ErrLimit))
	// Output: true
}

// A maze is a graph, so any search can look for any goal in it.
func ExampleRoute() {
	m := hashmaze.Maze{Passcode: "ihgpwlah"}
	farSide := func(s hashmaze.State) bool { return s.Room().X == 3 }
	path, err := search.BFS(m, m.Start(), farSide)
	fmt.Println(hashmaze.Route(path.Nodes), path.End().Room(), err)
	// Output: DDRRR (3,2) <nil>
}
