package sim_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

// In the plain rope every knot is looked at, and a loose one moves to whichever
// cell around it is nearest the knot before.
func TestRopeAgainstNearestCell(t *testing.T) {
	r := rand.New(rand.NewPCG(18, 19))
	dirs := slices.Collect(grid.Eight.Dirs())
	for knots := range 12 {
		rope, want, d := make(sim.Rope, knots), make(sim.Rope, knots), grid.Up
		for range 2000 {
			if r.IntN(4) == 0 {
				d = dirs[r.IntN(len(dirs))]
			}
			wantMoved := 0
			for i, p := range want {
				if i == 0 {
					want[0] = p.Step(d)
				} else if lead := want[i-1]; p.Euclidean(lead) >= 2 {
					for q := range grid.Eight.Neighbors(p) {
						if q.Euclidean(lead) < want[i].Euclidean(lead) {
							want[i] = q
						}
					}
				}
				if want[i] != p {
					wantMoved++
				}
			}
			if moved := rope.Pull(d); moved != wantMoved || !slices.Equal(rope, want) {
				t.Fatalf("got %v with %d moved, want %v with %d", rope, moved, want, wantMoved)
			}
		}
	}
}
