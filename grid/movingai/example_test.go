package movingai_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/movingai"
	"github.com/frontier/frontier/grid/route"
)

// Check a route's cost against a scenario's.
func Example() {
	const (
		mapFile  = "type octile\nheight 3\nwidth 5\nmap\n.T...\n.T.@.\n.....\n"
		scenFile = "version 1\n1\tyard.map\t5\t3\t0\t0\t4\t0\t8\n"
	)
	g, err := movingai.ReadMap(strings.NewReader(mapFile))
	if err != nil {
		log.Fatal(err)
	}
	scenarios, err := movingai.ReadScenarios(strings.NewReader(scenFile))
	if err != nil {
		log.Fatal(err)
	}
	m := route.New(g.Width(), g.Height(), grid.EightNoCut, func(p grid.Point) bool { return g.At(p).Open() })
	for _, s := range scenarios {
		path, err := m.Find(context.Background(), s.Start, s.Goal)
		fmt.Println(path.Cost, err, math.Abs(path.Cost-s.Cost) <= s.Tolerance)
	}
	// Output: 8 <nil> true
}

func ExampleReadMap() {
	g, err := movingai.ReadMap(strings.NewReader(`type octile
height 2
width 4
map
..T@
.SW@
`))
	if err != nil {
		log.Fatal(err)
	}
	for _, t := range g.Row(1) {
		fmt.Println(t, t.Open())
	}
	// Output:
	// . true
	// S true
	// W false
	// @ false
}

func ExampleReadScenarios() {
	scenarios, err := movingai.ReadScenarios(strings.NewReader(`version 1
0 old mill.map 30 20 1 7 4 6 3.41421
`))
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range scenarios {
		fmt.Printf("%q: %v to %v costs %v\n", s.Map, s.Start, s.Goal, s.Cost)
	}
	// Output: "old mill.map": (1,7) to (4,6) costs 3.41421
}
