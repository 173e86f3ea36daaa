package route_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/grid"
)

// sees decides line of sight by geometry, cell by cell and corner by corner.
func (w *world) sees(p, q grid.Point) bool {
	d := q.Sub(p)
	// side is twice the cross product of the line and the way to a corner of c.
	side := func(c, corner grid.Point) int {
		v := c.Sub(p).Mul(2).Add(corner)
		return d.X*v.Y - d.Y*v.X
	}
	box := grid.Span(p, q)
	for c := range box.Points() {
		sides := []int{side(c, grid.Pt(1, 1)), side(c, grid.Pt(1, -1)), side(c, grid.Pt(-1, 1)), side(c, grid.Pt(-1, -1))}
		crossed := slices.Min(sides) < 0 && slices.Max(sides) > 0
		if (crossed || p == q) && !w.isOpen(c) {
			return false
		}
		if next := c.Add(d.Sign()); crossed && d.X*d.Y != 0 && next.In(box) && side(c, d.Sign()) == 0 && !w.cornerIsFree(c, next) {
			return false
		}
	}
	return true
}

func TestLineOfSight(t *testing.T) {
	eachRule(t, func(t *testing.T, moves grid.Moves) {
		rng := rand.New(rand.NewPCG(9, 9))
		for _, blocked := range []float64{0.05, 0.15, 0.4} {
			w := newWorld(scatter(blocked)(rng, 12, 10), moves)
			for p := range w.open.All() {
				for q := range w.open.All() {
					got := w.LineOfSight(p, q)
					if got != w.sees(p, q) || got != w.LineOfSight(q, p) || got && !w.Connected(p, q) {
						t.Fatalf("%v to %v: got %v; # is open:\n%v", p, q, got, w.open)
					}
				}
			}
		}
	})
}

func TestSmooth(t *testing.T) {
	eachRule(t, func(t *testing.T, moves grid.Moves) {
		rng := rand.New(rand.NewPCG(10, 10))
		for _, terrain := range terrains {
			w := newWorld(terrain.make(rng, 50, 40), moves)
			for range 30 {
				path, err := w.Find(t.Context(), w.randomOpen(rng), w.randomOpen(rng))
				if err != nil {
					continue
				}
				cells := slices.Clone(path.Nodes)
				got := w.Smooth(path.Nodes)
				if got[0] != cells[0] || got[len(got)-1] != cells[len(cells)-1] || !slices.Equal(cells, path.Nodes) {
					t.Fatalf("%v became %v, with waypoints %v", cells, path.Nodes, got)
				}
				length := 0.0
				for i := 1; i < len(got); i++ {
					at := slices.Index(cells, got[i])
					if at < 1 || !w.sees(got[i-1], got[i]) || i > 1 && w.sees(got[i-2], got[i]) {
						t.Fatalf("waypoint %d of %v is off the route, out of sight or follows a needless one", i, got)
					}
					cells, length = cells[at:], length+got[i-1].Euclidean(got[i])
				}
				if length > path.Cost+1e-9 {
					t.Fatalf("%v is %v long; the route costs %v", got, length, path.Cost)
				}
			}
		}
	})
}

func TestSmoothEdgeCases(t *testing.T) {
	w, from, to := drawn(t, "S...T", grid.Four)
	path, _ := w.Find(t.Context(), from, to)
	w.set(grid.Pt(2, 0), false)
	for _, c := range []struct{ route, want []grid.Point }{
		{nil, nil},
		{path.Nodes[:1], path.Nodes[:1]},
		{path.Nodes, path.Nodes}, // cut in the middle, and nothing is in sight across the cut
	} {
		if got := w.Smooth(c.route); !slices.Equal(got, c.want) {
			t.Errorf("%v: got %v, want %v", c.route, got, c.want)
		}
	}
}
