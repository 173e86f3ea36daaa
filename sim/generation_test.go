package sim_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

func TestNextGenerationAgainstAutomaton(t *testing.T) {
	r := rand.New(rand.NewPCG(16, 17))
	for range 100 {
		g, offsets := grid.New[bool](1+r.IntN(9), 1+r.IntN(9)), randomOffsets(r, 2)
		for _, d := range offsets {
			offsets = append(offsets, grid.Point{}.Sub(d))
		}
		torus := graph.Func(func(p grid.Point, visit func(grid.Point)) {
			for _, d := range offsets {
				visit(p.Add(d).Wrap(g.Bounds()))
			}
		})
		sets := map[bool]uint{false: r.UintN(1<<11) &^ 1, true: r.UintN(1 << 11)}
		rule := func(alive bool, n int) bool { return sets[alive]>>n&1 != 0 }
		var live []grid.Point
		for range r.IntN(20) { // with repeats
			p := grid.Pt(r.IntN(g.Width()), r.IntN(g.Height()))
			live = append(live, p)
			g.Set(p, true)
		}
		a := sim.NewAutomaton(g, offsets, func(alive bool, neighbors []bool) bool {
			return rule(alive, len(slices.DeleteFunc(neighbors, func(b bool) bool { return !b })))
		})
		a.Wrap = true
		a.Step()
		got := grid.New[bool](g.Width(), g.Height())
		for _, p := range sim.NextGeneration(torus, live, rule) {
			got.Set(p, !got.At(p)) // so that a repeat shows
		}
		if !slices.Equal(got.Cells(), g.Cells()) {
			t.Fatalf("offsets %v, live %v: got\n%v\nwant\n%v", offsets, live, got, g)
		}
	}
}

func TestNextGenerationOrder(t *testing.T) {
	line := graph.Func(func(x int, visit func(int)) { visit(x + 1); visit(x - 1) })
	got := sim.NextGeneration(line, []int{7, 2, 7, 3}, func(bool, int) bool { return true })
	if want := []int{7, 2, 3, 8, 6, 1, 4}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
