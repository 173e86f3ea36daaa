package grid_test

import (
	"fmt"
	"image"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/grid"
)

var (
	pt       = grid.Pt
	allMoves = []grid.Moves{grid.Four, grid.Eight, grid.EightNoSqueeze, grid.EightNoCut}
	nearby   = grid.Span(pt(-4, -4), pt(4, 4))
)

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func panics(t *testing.T, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := fmt.Sprint(recover()); !strings.HasPrefix(got, "grid: ") || !strings.Contains(got, want) {
			t.Errorf("panic is %q, want one with %q", got, want)
		}
	}()
	f()
}

func keys[V any](seq iter.Seq2[grid.Point, V]) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		seq(func(p grid.Point, _ V) bool { return yield(p) })
	}
}

func TestPointAgreesWithComplex(t *testing.T) {
	z := func(p grid.Point) complex128 { return complex(float64(p.X), float64(p.Y)) }
	q := pt(2, -3)
	for p := range nearby.Points() {
		equal(t, z(p.Add(q)), z(p)+z(q))
		equal(t, z(p.Sub(q)), z(p)-z(q))
		equal(t, z(p.Mul(-3)), z(p)*-3)
		equal(t, z(p.TurnRight()), z(p)*1i)
		equal(t, z(p.TurnLeft()), z(p)*-1i)
	}
	equal(t, pt(-7, 0).Sign(), pt(-1, 0))
	equal(t, pt(1, 9).Sign(), pt(1, 1))
}

func TestDistances(t *testing.T) {
	p := pt(1, -2)
	for _, offset := range []grid.Point{{3, 4}, {-3, 4}, {4, -3}, {-4, -3}} {
		q := p.Add(offset)
		equal(t, p.Manhattan(q), 7)
		equal(t, p.Chebyshev(q), 4)
		equal(t, p.Euclidean(q), 5)
		if got := p.Octile(q); math.Abs(got-(1+3*math.Sqrt2)) > 1e-12 {
			t.Errorf("Octile is %v", got)
		}
	}
}

func TestWrapAgreesWithImage(t *testing.T) {
	r := grid.Rect{Min: pt(-1, 2), Max: pt(2, 4)}
	for p := range nearby.Points() {
		equal(t, p.Wrap(r), grid.Point(image.Point(p).Mod(image.Rect(-1, 2, 2, 4))))
	}
	panics(t, "empty", func() { pt(1, 1).Wrap(grid.Rect{}) })
}

func TestRectAgreesWithImage(t *testing.T) {
	var rects []grid.Rect
	corners := grid.Span(pt(-1, -1), pt(1, 1))
	for a := range corners.Points() {
		for b := range corners.Points() {
			rects = append(rects, grid.Rect{Min: a, Max: b})
		}
	}
	std := func(r grid.Rect) image.Rectangle {
		return image.Rectangle{Min: image.Point(r.Min), Max: image.Point(r.Max)}
	}
	for _, r := range rects {
		var inside []grid.Point
		for p := range nearby.Points() {
			if equal(t, p.In(r), image.Point(p).In(std(r))); p.In(r) {
				inside = append(inside, p)
			}
		}
		equal(t, r.Empty(), len(inside) == 0)
		equal(t, r.String(), std(r).String())
		equal(t, slices.Equal(slices.Collect(r.Points()), inside), true)
		equal(t, grid.Span(inside...), r.Inset(0))
		for _, s := range rects {
			equal(t, std(r.Intersect(s)), std(r).Intersect(std(s)))
			equal(t, std(r.Union(s)).Eq(std(r).Union(std(s))), true)
		}
	}
	equal(t, corners.Inset(1), grid.Span(pt(0, 0)))
	equal(t, corners.Inset(2), grid.Rect{})
	equal(t, corners.Inset(-3), nearby)
}

func TestLineIsNearestAndSymmetric(t *testing.T) {
	from := pt(1, -1)
	for to := range nearby.Inset(-5).Points() {
		n := from.Chebyshev(to)
		nearest := func(a, b, i int) int { // a half rounds down
			return a + int(math.Ceil(float64((b-a)*i)/float64(max(n, 1))-0.5))
		}
		var want []grid.Point
		for i := range n + 1 {
			want = append(want, pt(nearest(from.X, to.X, i), nearest(from.Y, to.Y, i)))
		}
		there, back := slices.Collect(grid.Line(from, to)), slices.Collect(grid.Line(to, from))
		slices.Reverse(back)
		if !slices.Equal(there, want) || !slices.Equal(back, want) {
			t.Errorf("to %v: there %v, back %v; want %v", to, there, back, want)
		}
	}
}

// The runtime panics if an iterator goes on after a break.
func TestIteratorsStop(t *testing.T) {
	g := grid.New[int](3, 3)
	var s grid.Sparse[int]
	for p := range g.All() {
		s.Set(p, 1)
	}
	for name, c := range map[string]struct {
		seq   iter.Seq[grid.Point]
		first grid.Point
	}{
		"Line":            {grid.Line(pt(1, 2), pt(9, 9)), pt(1, 2)},
		"Ray":             {grid.Ray(pt(1, 2), grid.Left), pt(0, 2)},
		"Rect.Points":     {nearby.Points(), nearby.Min},
		"Moves.Neighbors": {grid.Four.Neighbors(pt(0, 0)), pt(0, -1)},
		"Grid.All":        {keys(g.All()), pt(0, 0)},
		"Grid.Neighbors":  {keys(g.Neighbors(pt(0, 0), grid.Four)), pt(1, 0)},
		"Grid.Ray":        {keys(g.Ray(pt(-1, 1), grid.Right)), pt(0, 1)},
		"Sparse.All":      {keys(s.All()), pt(0, 0)},
	} {
		var got []grid.Point
		for p := range c.seq {
			got = append(got, p)
			break
		}
		if !slices.Equal(got, []grid.Point{c.first}) {
			t.Errorf("%s began with %v, want %v", name, got, c.first)
		}
	}
	for d := range grid.Eight.Dirs() {
		equal(t, d, grid.Up)
		break
	}
}
