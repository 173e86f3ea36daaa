package route_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/route"
)

func ExampleWeightedMap() {
	costs, err := grid.FromRows([][]uint8{
		{1, 1, 9, 9, 1},
		{1, 9, 0, 9, 1},
		{1, 1, 1, 1, 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	m := route.NewWeighted(costs.Width(), costs.Height(), grid.Four, costs.At)
	path, err := m.Find(context.Background(), grid.Pt(0, 0), grid.Pt(4, 0))
	fmt.Println(path.Nodes, path.Cost, err)
	// Output: [(0,0) (0,1) (0,2) (1,2) (2,2) (3,2) (4,2) (4,1) (4,0)] 8 <nil>
}

// One field shows the way from every cell.
func ExampleField() {
	costs, err := grid.FromRows([][]uint8{
		{1, 1, 1, 1},
		{1, 0, 9, 1},
		{1, 0, 1, 1},
	})
	if err != nil {
		log.Fatal(err)
	}
	m := route.NewWeighted(costs.Width(), costs.Height(), grid.Four, costs.At)
	field, err := m.Field(context.Background(), grid.Pt(2, 2))
	if err != nil {
		log.Fatal(err)
	}
	arrows := grid.New[rune](m.Width(), m.Height())
	for p := range arrows.Bounds().Points() {
		if next, ok := field.Next(p); ok {
			d, _ := p.DirTo(next)
			arrows.Set(p, d.Arrow())
		}
	}
	fmt.Println(arrows)
	fmt.Println(field.CostFrom(grid.Pt(0, 2)))
	// Output:
	// >>>v
	// ^.vv
	// ^..<
	// 8 true
}

// The nearer of two doors shuts, and each frame gives the field 2 ms to catch up.
func ExampleField_Update() {
	door, unit := grid.Pt(50, 10), grid.Pt(0, 10)
	m := route.NewWeighted(100, 100, grid.Four, func(p grid.Point) uint8 {
		if p.X == door.X && p != door && p.Y != 90 {
			return 0
		}
		return 1
	})
	field, err := m.Field(context.Background(), grid.Pt(99, 10))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(field.CostFrom(unit))

	m.SetCost(door, 0)
	for done := false; !done; {
		frame, cancel := context.WithTimeout(context.Background(), 2*time.Millisecond)
		done = field.Update(frame) == nil
		cancel()
	}
	fmt.Println(field.CostFrom(unit))
	// Output:
	// 99 true
	// 259 true
}
