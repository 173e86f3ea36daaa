package search_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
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
		if _, err := search.BellmanFord(t.Context(), graphtest.Lettered[int8](spec), 's'); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", spec, err, want)
		}
	}
	// The saving at a is lost in rounding at b, which must still be scanned.
	tree, err := search.BellmanFord(t.Context(), graphtest.Lettered[float64]("s>a:2 s>c:1 a>b:1e20 c>a:0 b>t:0"), 's')
	if p, _ := tree.PathTo('t'); err != nil || fmt.Sprint(graphtest.Letters(p.Nodes...)) != "[s c a b t]" {
		t.Errorf("got %v, %v", p, err)
	}
}

func TestBellmanFordOutlivesItsGraph(t *testing.T) {
	var g graph.Adjacency[string, int]
	g.AddNode("x")
	g.AddEdge("a", "b", 5)
	indexed := graph.WeightedFunc(g.EdgesFrom).WithIndex(g.IndexLen(), g.NodeIndex)
	fromStored, _ := search.BellmanFord(t.Context(), &g, "a")
	fromIndexed, _ := search.BellmanFord(t.Context(), indexed, "a")
	g.RemoveNodes("x")
	for _, tree := range []*search.Tree[string, int]{fromStored, fromIndexed} {
		if got := fmt.Sprint(tree.CostTo("b")) + fmt.Sprint(tree.PathTo("b")); got != "5 true{[a b] 5} <nil>" {
			t.Errorf("got %s", got)
		}
	}
}

func TestBellmanFordCyclesUnderRounding(t *testing.T) {
	const cycle = "graph: cycle: %d -> %d -> %[1]d"
	for spec, want := range map[string]string{
		"s>a:0.1 a>b:4 b>a:-4 a>t:1":                 "{[s a t] 1.1}",
		"s>a:0.1 a>b:4 b>c:-1 c>a:-3 a>t:1":          "{[s a t] 1.1}",
		"s>a:0.1 a>b:4 b>a:-4.000000000000001 a>t:1": fmt.Sprintf(cycle, 'a', 'b'),
		"s>a:0.1 a>b:4 b>a:-4 b>c:1 c>b:-2":          fmt.Sprintf(cycle, 'b', 'c'),
		"s>a:1 a>b:1e20 b>c:1 c>a:-1e20 a>t:1":       "{[s a t] 2}",
	} {
		tree, err := search.BellmanFord(t.Context(), graphtest.Lettered[float64](spec), 's')
		got := fmt.Sprint(err)
		if err == nil {
			p, _ := tree.PathTo('t')
			got = spell(p)
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", spec, got, want)
		}
	}
}

// Most edges cost a difference of whole heights, so that most cycles sum to just
// 0, and the path to them costs a fraction that rounds as it goes round.
func TestBellmanFordUnderRoundingMatchesExactSums(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	var trees, cycles int
	for range 2000 {
		n, entry := 2+r.IntN(8), r.Float64()
		heights := r.Perm(100)
		edges := graphtest.Edges[int, float64]{{From: -1, To: 0, Cost: entry}}
		whole := graphtest.Random[int](r, n, -1, 30)
		for i, e := range whole {
			whole[i].Cost = heights[e.To] - heights[e.From] + min(e.Cost, e.Cost/20)
			edges = append(edges, graph.Edge[int, float64]{From: e.From, To: e.To, Cost: float64(whole[i].Cost)})
		}
		exact, exactErr := search.BellmanFord(t.Context(), whole, 0)
		tree, err := search.BellmanFord(t.Context(), edges, -1)
		if cycle, ok := errors.AsType[*graph.CycleError[int]](err); ok {
			cycles++
			if sum, joined := edges.CostOf(append(cycle.Nodes, cycle.Nodes[0])); !joined || sum >= 0 {
				t.Fatalf("%v: %v costs %v", edges, cycle, sum)
			}
			continue
		}
		if trees++; err != nil || exactErr != nil {
			t.Fatalf("%v: got %v, want %v", edges, err, exactErr)
		}
		for v, want := range exact.Reached() {
			p, err := tree.PathTo(v)
			if sum, _ := edges.CostOf(p.Nodes); err != nil || sum != p.Cost || math.Abs(sum-entry-float64(want)) > 1e-9 {
				t.Fatalf("%v: got %v, %v; want cost %d and the entry", edges, p, err, want)
			}
		}
	}
	if trees < 500 || cycles < 50 {
		t.Errorf("only %d trees and %d cycles", trees, cycles)
	}
}
