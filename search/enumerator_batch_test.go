package search_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/graphtest"
	"github.com/frontier/frontier/search"
)

// batchedPaths enumerates the paths in links from 0 to goal through the hook.
func batchedPaths(links map[int][]int, goal int) *search.Enumerator[int, int] {
	g := batch.Graph[int]{
		Graph: graph.FromMap(links),
		Expand: func(steps []batch.Step, next, from []int) ([]batch.Step, []int) {
			for i, v := range from {
				for edge, to := range links[v] {
					if steps = append(steps, batch.Step{From: int32(i), Edge: uint8(edge), Goal: to == goal}); to != goal {
						next = append(next, to)
					}
				}
			}
			return steps, next
		},
		Follow: func(path []int, edges []uint8) {
			for i, edge := range edges {
				path[i+1] = links[path[i]][edge]
			}
		},
	}
	e := search.Paths(g, 0, search.Is(goal))
	e.Repeats = true
	return e
}

func TestEnumeratorBatchHookAgainstBruteForce(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for n := range 20 { // the later ones have levels of several blocks
		var edges graphtest.Edges[int, int]
		links := map[int][]int{}
		for v := range n {
			for range 2 + r.IntN(2) {
				to := v + 1 + r.IntN(3)
				edges, links[v] = append(edges, graph.Edge[int, int]{From: v, To: to}), append(links[v], to)
			}
		}
		e := batchedPaths(links, n)
		want, _ := bruteForcePaths(e, edges, search.Is(n), false)
		if err := checkEnumerator(t, e, want, false); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEnumeratorBatchHookStops(t *testing.T) {
	e := batchedPaths(map[int][]int{0: {0, 1}}, 1)
	e.MaxNodes = 3
	if paths, err := listAll(t.Context(), t, e); len(paths) != 2 || !errors.Is(err, search.ErrLimit) {
		t.Errorf("got %v, %v", paths, err)
	}
	for checks := range 4 {
		ctx := &fuseContext{t.Context(), checks}
		if _, err := listAll(ctx, t, e); !errors.Is(err, ctx.Err()) || err == nil {
			t.Errorf("check %d: got %v", checks, err)
		}
	}
	for p, err := range e.All(t.Context()) {
		if err != nil || !slices.Equal(p.Nodes, []int{0, 1}) {
			t.Errorf("got %v, %v", p, err)
		}
		break
	}
}
