package route_test

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/route"
	"github.com/frontier/frontier/search"
)

var allMoves = []grid.Moves{grid.Four, grid.Eight, grid.EightNoSqueeze, grid.EightNoCut}

func eachRule(t *testing.T, f func(*testing.T, grid.Moves)) {
	for _, moves := range allMoves {
		t.Run(moves.String(), func(t *testing.T) { f(t, moves) })
	}
}

// A world is a Map beside a plain grid of the same cells, to check it against.
type world struct {
	*route.Map
	open  *grid.Grid[bool]
	moves grid.Moves
}

func newWorld(open *grid.Grid[bool], moves grid.Moves) *world {
	return &world{route.New(open.Width(), open.Height(), moves, open.At), open, moves}
}

// drawn returns the world of a picture in which # is blocked, and its S and T.
func drawn(t *testing.T, rows string, moves grid.Moves) (w *world, from, to grid.Point) {
	g, err := grid.Parse(strings.NewReader(rows))
	if err != nil {
		t.Fatal(err)
	}
	from, _ = grid.Find(g, 'S')
	to, _ = grid.Find(g, 'T')
	return newWorld(grid.Map(g, func(c rune) bool { return c != '#' }), moves), from, to
}

func (w *world) isOpen(p grid.Point) bool {
	open, _ := w.open.Get(p)
	return open
}

func (w *world) set(p grid.Point, open bool) {
	w.open.Set(p, open)
	w.SetOpen(p, open)
}

func (w *world) toggle(p grid.Point) { w.set(p, !w.isOpen(p)) }

func (w *world) randomCell(rng *rand.Rand) grid.Point {
	return grid.Pt(rng.IntN(w.Width()), rng.IntN(w.Height()))
}

// randomOpen returns an open cell, unless they are very scarce.
func (w *world) randomOpen(rng *rand.Rand) grid.Point {
	p := w.randomCell(rng)
	for i := 0; i < 100 && !w.isOpen(p); i++ {
		p = w.randomCell(rng)
	}
	return p
}

func stepCost(from, to grid.Point) float64 {
	if from.X != to.X && from.Y != to.Y {
		return math.Sqrt2
	}
	return 1
}

func (w *world) graph() graph.Implicit[grid.Point, float64] {
	return grid.Weighted(w.open, w.moves, func(from, to grid.Point) (float64, bool) {
		return stepCost(from, to), w.open.At(to)
	})
}

// costsFrom returns Dijkstra's cost of each cell that can be reached.
func (w *world) costsFrom(t *testing.T, from grid.Point) map[grid.Point]float64 {
	walk := search.CheapestFirst(w.graph(), from)
	if err := walk.Finish(t.Context()); err != nil {
		t.Fatal(err)
	}
	return maps.Collect(walk.Reached())
}

// checkFind checks a query's answer against the costs of the cells in reach.
func (w *world) checkFind(t *testing.T, from, to grid.Point, costs map[grid.Point]float64) {
	t.Helper()
	path, err := w.Find(t.Context(), from, to)
	want, reachable := costs[to]
	var wantErr error
	if !w.isOpen(to) {
		wantErr = route.ErrEndpoint
	} else if !reachable {
		wantErr = search.ErrNoPath
	}
	if !errors.Is(err, wantErr) || math.Abs(path.Cost-want) > 1e-7 {
		t.Fatalf("%v to %v: got cost %v, %v; want %v, %v; # is open:\n%v", from, to, path.Cost, err, want, wantErr, w.open)
	}
	if err == nil {
		w.checkSteps(t, path, from, to)
	}
}

// checkSteps checks a route cell by cell.
func (w *world) checkSteps(t *testing.T, path search.Path[grid.Point, float64], from, to grid.Point) {
	t.Helper()
	p, sum := from, 0.0
	for _, q := range path.Nodes[1:] {
		if p.Chebyshev(q) != 1 || !w.isOpen(q) || p.Manhattan(q) == 2 && (w.moves == grid.Four || !w.cornerIsFree(p, q)) {
			t.Fatalf("%v to %v: a step from %v to %v", from, to, p, q)
		}
		p, sum = q, sum+stepCost(p, q)
	}
	if path.Nodes[0] != from || p != to || sum != path.Cost {
		t.Fatalf("%v to %v: the route is from %v to %v and costs %v, not %v", from, to, path.Nodes[0], p, sum, path.Cost)
	}
}

// cornerIsFree reports whether enough cells are open beside the corner that p and q share.
func (w *world) cornerIsFree(p, q grid.Point) bool {
	a, b := w.isOpen(grid.Pt(p.X, q.Y)), w.isOpen(grid.Pt(q.X, p.Y))
	return a && b || w.moves == grid.EightNoSqueeze && (a || b) || w.moves == grid.Eight
}

// A terrain makes a random grid in which true is open.
type terrain func(rng *rand.Rand, width, height int) *grid.Grid[bool]

var terrains = []struct {
	name string
	make terrain
}{
	{"sparse", scatter(0.01)}, {"scattered", scatter(0.15)}, {"dense", scatter(0.38)}, {"choked", scatter(0.55)},
	{"walls", walls}, {"maze", maze},
}

func scatter(blocked float64) terrain {
	return func(rng *rand.Rand, width, height int) *grid.Grid[bool] {
		return grid.Map(grid.New[bool](width, height), func(bool) bool { return rng.Float64() >= blocked })
	}
}

// walls is open ground crossed by walls in all eight directions.
func walls(rng *rand.Rand, width, height int) *grid.Grid[bool] {
	g := scatter(0)(rng, width, height)
	for range (width + height) / 5 {
		p, d := grid.Pt(rng.IntN(width), rng.IntN(height)), grid.Dir(rng.IntN(8))
		for n := rng.IntN(40); n > 0 && p.In(g.Bounds()); n, p = n-1, p.Step(d) {
			g.Set(p, false)
		}
	}
	return g
}

// maze has corridors one cell wide, and one way between any two cells with even coordinates.
func maze(rng *rand.Rand, width, height int) *grid.Grid[bool] {
	g := grid.New[bool](width, height)
	g.Set(grid.Point{}, true)
	for trail := []grid.Point{{}}; len(trail) > 0; {
		p := trail[len(trail)-1]
		trail = trail[:len(trail)-1]
		for _, d := range rng.Perm(4) {
			door := p.Step(grid.Dir(d))
			next := door.Step(grid.Dir(d))
			if open, inside := g.Get(next); inside && !open {
				g.Set(door, true)
				g.Set(next, true)
				trail = append(trail, p, next)
				break
			}
		}
	}
	return g
}
