package frontier_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/search"
)

// The shortest way through a maze.
func Example() {
	g, err := grid.Parse(strings.NewReader("S.#E\n#.#.\n#..."))
	if err != nil {
		log.Fatal(err)
	}
	start, _ := grid.Find(g, 'S')
	goal, _ := grid.Find(g, 'E')
	maze := grid.Maze(g, grid.Four, '#')
	path, err := search.AStar(maze, start, search.Is(goal), goal.Manhattan)
	fmt.Println(path.Cost, path.Nodes, err)
	// Output: 7 [(0,0) (1,0) (1,1) (1,2) (2,2) (3,2) (3,1) (3,0)] <nil>
}

// A door opens only for a walker who has fetched the key, so the key is part of the node.
func Example_keyAndDoor() {
	const corridor = "k..S.D.E"
	type state struct {
		at     int
		hasKey bool
	}
	g := graph.Func(func(s state, visit func(state)) {
		for _, to := range [...]int{s.at - 1, s.at + 1} {
			if to >= 0 && to < len(corridor) && (corridor[to] != 'D' || s.hasKey) {
				visit(state{to, s.hasKey || corridor[to] == 'k'})
			}
		}
	})
	path, err := search.BFS(g, state{at: 3}, func(s state) bool { return corridor[s.at] == 'E' })
	fmt.Println(path.Cost, err) // 10 <nil>

	g = g.WithIndex(2*len(corridor), func(s state) int {
		if s.hasKey {
			return len(corridor) + s.at
		}
		return s.at
	})
	path, err = search.BFS(g, state{at: 3}, func(s state) bool { return corridor[s.at] == 'E' })
	fmt.Println(path.Cost, err)
	// Output:
	// 10 <nil>
	// 10 <nil>
}

// Whole-number costs keep ties exact, so on open ground A* visits only the cells of its path.
func Example_integerOctile() {
	field, start, goal := grid.New[bool](500, 500), grid.Pt(0, 0), grid.Pt(499, 250)

	octile := func(p, q grid.Point) int { return 41*p.Chebyshev(q) + 29*p.Manhattan(q) } // 70 straight, 99 diagonally
	g := grid.Weighted(field, grid.Eight, func(from, to grid.Point) (int, bool) { return octile(from, to), true })
	w := search.BestFirst(g, func(p grid.Point) int { return octile(p, goal) }, start)

	path, err := w.PathTo(context.Background(), goal)
	fmt.Println(len(path.Nodes), "cells,", w.Stats().Visits, "visits,", err)
	// Output: 500 cells, 500 visits, <nil>
}
