package sim_test

import (
	"math"
	"testing"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

// checkKeys checks that every way to fill a row with the values has its own key.
// The sparse grid holds them in interfaces, as each type of it is slow to compile.
func checkKeys[V comparable](t *testing.T, width int, values ...V) {
	t.Helper()
	g, s := grid.New[V](width, 1), new(grid.Sparse[any])
	gridKeys, sparseKeys := map[string]bool{}, map[string]bool{}
	ways := int(math.Pow(float64(len(values)), float64(width)))
	for way := range 2 * ways {
		for p := range g.All() {
			i := way % len(values)
			way /= len(values)
			g.Set(p, values[i])
			if s.Delete(p); i > 0 {
				s.Set(p, values[i])
			}
		}
		gridKeys[sim.GridKey(g)], sparseKeys[sim.SparseKey(s)] = true, true
	}
	if len(gridKeys) != ways || len(sparseKeys) != ways {
		t.Errorf("%T: got %d and %d keys, want %d", values, len(gridKeys), len(sparseKeys), ways)
	}
}

func TestGridKeys(t *testing.T) {
	type cell struct {
		on   bool
		heat [2]float32
	}
	checkKeys(t, 10, false, true)
	checkKeys[byte](t, 3, 0, 1, 255)
	checkKeys(t, 3, 0, 'a', 'é', -1, 0xd800, 0xfffd)
	checkKeys(t, 3, 0, 1, 11, -1, 128, math.MaxInt)
	checkKeys(t, 3, "", "a", "aa", "\x02a")
	checkKeys(t, 3, 0, 1, 1i)
	checkKeys(t, 3, cell{}, cell{on: true}, cell{heat: [2]float32{1, 0}}, cell{heat: [2]float32{0, 1}})
	checkKeys[any](t, 3, nil, 0, uint(0), "", false, struct{}{})
	if key := sim.SparseKey(sparseOf(glider)); key != sim.SparseKey(sparseOf(glider)) || key == sim.SparseKey(sparseOf(rPentomino)) {
		t.Error("the keys of sparse grids of bool do not follow their cells")
	}
	if sim.GridKey(grid.New[int](2, 3)) == sim.GridKey(grid.New[int](3, 2)) {
		t.Error("grids of two shapes have one key")
	}
	mustPanic(t, "*int", func() { sim.GridKey(grid.New[*int](1, 1)) })
}

func TestGridKeyFollowsAStepThatReplacesTheGrid(t *testing.T) {
	g := grid.New[bool](2, 2)
	g.Set(grid.Pt(0, 0), true)
	c, err := sim.Skip(t.Context(), 1e9+2, func() { g = g.TurnRight() }, func() string { return sim.GridKey(g) })
	if c != (sim.Cycle{Period: 4}) || err != nil || !g.At(grid.Pt(1, 1)) {
		t.Errorf("got %v, %v and\n%v\nwant a period of 4 and a half turn", c, err, g)
	}
}
