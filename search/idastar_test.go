package search_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/graphtest"
	"github.com/frontier/frontier/search"
)

func TestIDAStarWithInconsistentEstimates(t *testing.T) {
	eachSmallGraph(t, 0, 9, func(r *rand.Rand, n int, edges graphtest.Edges[int, int], g graphtest.Both[int, int]) {
		rest := edges.Reversed().Distances(n - 1)
		for v := range n {
			rest[v] = r.IntN(rest[v] + 1)
		}
		p, err := search.IDAStar(t.Context(), g, 0, search.Is(n-1), func(v int) int { return rest[v] })
		checkCheapest(t, edges, p, err, 0, n-1)
	})
}

// The cycles lie beyond the part of the path that is scanned.
func TestIDAStarOnDeepCycles(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for range 60 {
		edges := graphtest.Random[int](r, 9, 0, 3)
		for v := -60 - r.IntN(9); v < 0; v++ {
			edges = append(edges, graph.Edge[int, int]{From: v, To: v + 1, Cost: 1})
		}
		for v := 100; v < 400; v++ {
			edges = append(edges, graph.Edge[int, int]{From: v, To: v + 1})
		}
		edges = append(edges, graph.Edge[int, int]{From: 1, To: 100})
		p, err := search.IDAStar(t.Context(), edges.Stored(), -60, search.Is(8), nil)
		checkCheapest(t, edges, p, err, -60, 8)
	}
}

// Many branches in turn leave more behind in the deep part of the path than it holds.
func TestIDAStarOnDeepBranches(t *testing.T) {
	g := graph.WeightedFunc(func(v int, visit func(next, cost int)) {
		if v < 100 {
			visit(v+1, 0)
		} else if v == 100 {
			for leaf := 101; leaf < 1000; leaf++ {
				visit(leaf, 0)
			}
		} else {
			visit(80, 0)
		}
	})
	if p, err := search.IDAStar(t.Context(), g, 0, search.Is(-1), nil); !errors.Is(err, search.ErrNoPath) {
		t.Errorf("got %v, %v; want no path", p, err)
	}
}

func TestIDAStarEstimates(t *testing.T) {
	g := graphtest.Lettered[float64]("s>a:1 s>b:4 a>b:1 b>t:5")
	refused := fmt.Sprint("estimate at ", 'a')
	for atA, want := range map[float64]string{5: "{[s a b t] 7} <nil>", math.Inf(1): "{[s b t] 9} <nil>", -1: refused, math.NaN(): refused} {
		p, err := search.IDAStar(t.Context(), g, 's', search.Is[int]('t'), func(v int) float64 { return map[int]float64{'a': atA}[v] })
		if got := fmt.Sprintf("%s %v", spell(p), err); !strings.Contains(got, want) {
			t.Errorf("estimate %v: got %s, want %s", atA, got, want)
		}
	}
}
