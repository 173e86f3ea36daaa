package graph_test

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/alloctest"
	"github.com/frontier/frontier/internal/graphtest"
)

func listEdges[T comparable, C graph.Cost](g graphtest.Both[T, C], v T) string {
	var b strings.Builder
	g.Neighbors(v, func(next T) { fmt.Fprint(&b, next, " ") })
	g.EdgesFrom(v, func(next T, cost C) { fmt.Fprint(&b, "| ", next, cost, " ") })
	return strings.TrimSpace(b.String())
}

// adapters returns graphs in which 0 leads to 1 and 2, at a cost of 1 each.
func adapters() map[string]graph.Implicit[int, int] {
	lists := graph.FromMap(map[int][]int{0: {1, 2}})
	seq := slices.Values([]int{1, 2})
	seq2 := iter.Seq2[int, int](func(yield func(int, int) bool) { _ = yield(1, 1) && yield(2, 1) })
	priced := graph.WeightedFunc(func(_ int, visit func(int, float64)) { visit(1, 7); visit(3, math.Inf(1)); visit(2, 8) })
	return map[string]graph.Implicit[int, int]{
		"FromMap":     lists,
		"FromSeq":     graph.FromSeq(func(int) iter.Seq[int] { return seq }),
		"FromSeq2":    graph.FromSeq2(func(int) iter.Seq2[int, int] { return seq2 }),
		"WithCosts":   graph.WithCosts(lists, func(from, _ int) int { return from + 1 }),
		"Unweighted":  graph.Unweighted(priced),
		"WithIndex":   lists.WithIndex(3, func(v int) int { return v }),
		"FilterEdges": graph.FilterEdges(graph.FromMap(map[int][]int{0: {1, 3, 2}}), func(_, to int) bool { return to != 3 }),
	}
}

func TestAdapters(t *testing.T) {
	for name, g := range adapters() {
		if got, want := listEdges(g, 0), "1 2 | 1 1 | 2 1"; got != want {
			t.Errorf("%s: %q, want %q", name, got, want)
		}
		outer, inner := 0, 0
		g.EdgesFrom(0, func(int, int) {
			outer++
			g.EdgesFrom(0, func(int, int) { inner++ })
		})
		if outer != 2 || inner != 4 {
			t.Errorf("%s: nested calls saw %d and %d edges, want 2 and 4", name, outer, inner)
		}
	}
}

func TestAdaptersDoNotAllocate(t *testing.T) {
	alloctest.SkipIfRace(t)
	onNode, onEdge := func(int) {}, func(int, int) {}
	for name, g := range adapters() {
		if n := alloctest.PerRun(100, func() { g.Neighbors(0, onNode); g.EdgesFrom(0, onEdge) }); n != 0 {
			t.Errorf("%s: %v allocations a node", name, n)
		}
	}
}

func TestAdaptersKeepTheIndex(t *testing.T) {
	plain := graph.FromMap(map[int][]int{})
	indexed := plain.WithIndex(9, func(v int) int { return v + 1 })
	for _, g := range []graph.Indexed[int]{indexed, graph.Unweighted(indexed), graph.WithCosts(indexed, func(_, _ int) float32 { return 2 })} {
		if g.IndexLen() != 9 || g.NodeIndex(3) != 4 {
			t.Errorf("%T: length %d, index %d", g, g.IndexLen(), g.NodeIndex(3))
		}
	}
	if plain.IndexLen() != 0 || plain.NodeIndex(3) != -1 {
		t.Error("WithIndex changed the graph it was called on")
	}
	if text := graphtest.PanicText(func() { plain.WithIndex(-1, nil) }); !strings.HasPrefix(text, "graph: WithIndex") {
		t.Errorf("panic %q", text)
	}
}

func TestZeroImplicitIsEmpty(t *testing.T) {
	var g graph.Implicit[int, int]
	if g = g.WithIndex(0, nil); listEdges(g, 0) != "" || g.IndexLen() != 0 {
		t.Error("the zero graph has edges or an index")
	}
}

func TestCycleErrorText(t *testing.T) {
	for n, want := range map[int]string{
		0:  "graph: cycle",
		2:  "graph: cycle: 0 -> 0 -> 0",
		99: "graph: cycle: " + strings.Repeat("0 -> ", 12) + "(87 more) -> 0",
	} {
		if got := (&graph.CycleError[int]{Nodes: make([]int, n)}).Error(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
