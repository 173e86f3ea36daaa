package cch

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/search/hierarchy/internal/dissect"
	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// lattice returns the shape of a square lattice, with a hub joined to every node if asked.
func lattice(t *testing.T, side int32, hub bool) *Shape {
	var tails, heads []int32
	n := side * side
	for v := range n {
		for _, w := range []int32{v - side, v - 1, v + 1, v + side} {
			if 0 <= w && w < n && (w/side == v/side || w%side == v%side) {
				tails, heads = append(tails, v), append(heads, w)
			}
		}
		if hub {
			tails, heads = append(tails, v), append(heads, n)
		}
	}
	s, _, err := NewShape(t.Context(), n+1, tails, heads, 0)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// George's dissection of a lattice by straight lines has a height of 3 sides,
// and 31/4 n log₂(side) arcs. Any order gives right answers, so only this shows a poor one.
func TestOrderIsAsGoodAsStraightLines(t *testing.T) {
	const side, log = 64, 6
	for _, hub := range []bool{false, true} {
		if s := lattice(t, side, hub); s.height > 3*side || len(s.upper) > 31*side*side*log/4 {
			t.Errorf("hub %t: a height of %d and %d arcs", hub, s.height, len(s.upper))
		}
	}
}

// A large grid must be refused by its first few separators, not after it is all ordered.
func TestOrderForeseesItsTriangles(t *testing.T) {
	s := lattice(t, 64, false)
	var triangles int64
	for v := range s.len() {
		_, upper := s.arcs(v)
		triangles += int64(len(upper) * (len(upper) - 1) / 2)
	}
	p := poll.New(t.Context())
	g := dissect.NewGraph(p, s.len(), s.Tails, s.Heads)
	for limit, want := range map[int64]bool{triangles / 2: false, triangles * 5 / 4: true} {
		if _, ok := dissect.Order(p, g, limit); ok != want {
			t.Errorf("%d triangles and a limit of %d: got %t", triangles, limit, ok)
		}
	}
}

// Only a huge shape is short of bits for gaps.
func TestPathsWithFewGapBits(t *testing.T) {
	s, r := lattice(t, 20, false), rand.New(rand.NewPCG(1, 1))
	costs, _ := s.NewCosts(t.Context(), false, 0)
	for e := range costs.Keys {
		costs.Keys[e], costs.Open[e] = 1+r.Uint64N(9), true
	}
	var want []int32
	for _, s.gapBits = range []int{s.gapBits, 2, 1, 0} {
		m, _ := s.Customize(t.Context(), costs)
		var got []int32
		for e := 0; e < len(s.Tails); e += 7 {
			if err := m.Path(t.Context(), s.Tails[e], s.Tails[len(s.Tails)-1-e], func(p Path) { got = append(got, p.Nodes...) }); err != nil {
				t.Fatal(err)
			}
		}
		if want == nil {
			want = got
		} else if !slices.Equal(got, want) {
			t.Errorf("with %d bits the paths differ", s.gapBits)
		}
	}
}
