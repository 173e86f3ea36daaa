package search_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/graphtest"
	"github.com/frontier/frontier/search"
)

func TestBellmanFordMatchesBruteForce(t *testing.T) {
	eachSmallGraph(t, -3, 9, func(r *rand.Rand, n int, edges graphtest.Edges[int, int], g graphtest.Both[int, int]) {
		starts := []int{0, r.IntN(n)}
		tree, err := search.BellmanFord(t.Context(), g, starts...)
		if cycle, ok := errors.AsType[*graph.CycleError[int]](err); ok {
			if sum, joined := edges.CostOf(append(cycle.Nodes, cycle.Nodes[0])); !joined || sum >= 0 {
				t.Errorf("%v costs %d, %t", cycle, sum, joined)
			}
			return
		}
		got := maps.Collect(tree.Reached())
		for _, e := range edges { // if none can be relaxed, no cycle is negative
			if from, ok := got[e.From]; ok && from+e.Cost < got[e.To] {
				t.Fatalf("%v: %v can be relaxed in %v", edges, e, got)
			}
		}
		if want := edges.Distances(starts...); err != nil || !maps.Equal(got, want) {
			t.Errorf("got %v, %v; want %v", got, err, want)
		}
		for v, c := range got {
			p, _ := tree.PathTo(v)
			if sum, _ := edges.CostOf(p.Nodes); sum != c || p.Cost != c || p.End() != v || !slices.Contains(starts, p.Nodes[0]) {
				t.Errorf("path %v to %d, want cost %d", p, v, c)
			}
		}
	})
}

func TestBellmanFordAtTheEndsOfItsType(t *testing.T) {
	for spec, want := range map[string]error{"s>a:-100 a>t:-100": graph.ErrOverflow, "s>a:-100 a>s:-100": graph.ErrCycle} {
		if _, err := search.BellmanFord(t.Context(), graphtest.Parse[int8](spec), "s"); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", spec, err, want)
		}
	}
	// The saving at a is lost in rounding at b, which must still be scanned.
	tree, err := search.BellmanFord(t.Context(), graphtest.Parse[float64]("s>a:2 s>c:1 a>b:1e20 c>a:0 b>t:0"), "s")
	if p, _ := tree.PathTo("t"); err != nil || fmt.Sprint(p.Nodes) != "[s c a b t]" {
		t.Errorf("got %v, %v", p, err)
	}
}
