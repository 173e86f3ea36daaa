package route_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/route"
	"github.com/frontier/frontier/search"
)

func Example() {
	g, err := grid.Parse(strings.NewReader(`
....#.....
....#..#..
....#..#..
.......#..`))
	if err != nil {
		log.Fatal(err)
	}
	m := route.New(g.Width(), g.Height(), grid.EightNoCut, func(p grid.Point) bool { return g.At(p) != '#' })
	path, err := m.Find(context.Background(), grid.Pt(0, 0), grid.Pt(9, 3))
	if err != nil {
		log.Fatal(err)
	}
	for _, p := range path.Nodes {
		g.Set(p, 'o')
	}
	fmt.Printf("%v\ncost %.3f\n", g, path.Cost)
	// Output:
	// o...#.ooo.
	// .o..#.o#.o
	// ..o.#.o#.o
	// ...ooo.#.o
	// cost 15.071
}

func ExampleMap_Find() {
	m := route.New(3, 2, grid.Four, func(p grid.Point) bool { return p != grid.Pt(1, 0) })
	ctx := context.Background()

	path, err := m.Find(ctx, grid.Pt(0, 0), grid.Pt(2, 0))
	fmt.Println(path.Nodes, path.Cost, err)

	_, err = m.Find(ctx, grid.Pt(0, 0), grid.Pt(1, 0))
	fmt.Println(errors.Is(err, route.ErrEndpoint), err)
	// Output:
	// [(0,0) (0,1) (1,1) (2,1) (2,0)] 4 <nil>
	// true route: bad endpoint: goal (1,0) is blocked
}

// A wall down the middle of the map has one door.
func ExampleMap_SetOpen() {
	door, home, well := grid.Pt(50, 10), grid.Pt(0, 10), grid.Pt(99, 10)
	m := route.New(100, 100, grid.EightNoCut, func(p grid.Point) bool { return p.X != door.X })
	for _, open := range []bool{true, false} {
		m.SetOpen(door, open)
		path, err := m.Find(context.Background(), home, well)
		fmt.Println(m.Connected(home, well), path.Cost, errors.Is(err, search.ErrNoPath))
	}
	// Output:
	// true 99 false
	// false 0 true
}

// A unit plans again at every step, into the same slice, as its target flees.
func ExampleMap_AppendPath() {
	m := route.New(8, 8, grid.Eight, func(grid.Point) bool { return true })
	unit := grid.Pt(0, 0)
	var plan []grid.Point
	for _, target := range []grid.Point{{X: 4, Y: 4}, {X: 5, Y: 1}, {X: 6, Y: 1}} {
		var err error
		if plan, _, err = m.AppendPath(context.Background(), plan[:0], unit, target); err != nil {
			log.Fatal(err)
		}
		unit = plan[1]
		fmt.Println(unit)
	}
	// Output:
	// (1,1)
	// (2,1)
	// (3,1)
}

// The line between two corners just touches a blocked cell.
func ExampleMap_LineOfSight() {
	for _, moves := range []grid.Moves{grid.EightNoSqueeze, grid.EightNoCut} {
		m := route.New(3, 3, moves, func(p grid.Point) bool { return p != grid.Pt(1, 0) })
		fmt.Println(moves, m.LineOfSight(grid.Pt(0, 0), grid.Pt(2, 2)))
	}
	// Output:
	// EightNoSqueeze true
	// EightNoCut false
}

func ExampleMap_Smooth() {
	wall := func(p grid.Point) bool { return p.X == 10 && p.Y < 4 }
	m := route.New(21, 6, grid.EightNoCut, func(p grid.Point) bool { return !wall(p) })
	path, err := m.Find(context.Background(), grid.Pt(0, 0), grid.Pt(20, 0))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(path.Nodes), "cells")
	fmt.Println(m.Smooth(path.Nodes))
	// Output:
	// 21 cells
	// [(0,0) (10,4) (20,0)]
}

// The cells that a unit can reach with three points of movement, where a
// marsh (~) costs two.
func Example_movementRange() {
	g, err := grid.Parse(strings.NewReader(`
...#....
...#....
...~~...
........`))
	if err != nil {
		log.Fatal(err)
	}
	costs := map[rune]int{'.': 1, '~': 2}
	terrain := grid.Weighted(g, grid.Four, func(_, to grid.Point) (int, bool) {
		cost, ok := costs[g.At(to)]
		return cost, ok
	})
	walk := search.CheapestFirst(terrain, grid.Pt(2, 1))
	if err := walk.FinishWithin(context.Background(), 3); err != nil {
		log.Fatal(err)
	}
	for p, cost := range walk.Reached() {
		g.Set(p, '0'+rune(cost))
	}
	fmt.Println(g)
	// Output:
	// 321#....
	// 210#....
	// 3213~...
	// .323....
}
