package graph_test

import (
	"errors"
	"math"
	"slices"
	"sync"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/alloctest"
	"github.com/frontier/frontier/internal/graphtest"
	"github.com/frontier/frontier/search"
)

func firstOf(s []int) int { return s[0] }

func TestKeyedAgreesWithPlainGraph(t *testing.T) {
	for c := range rootedGraphs[int](300, 9, 0, 3) {
		weighted, node := graph.WeightedKeyed(firstOf, func(s []int, visit func([]int, int)) {
			c.edges.EdgesFrom(s[0], func(v, cost int) { visit([]int{v}, cost) })
		})
		plain, plainNode := graph.Keyed(firstOf, func(s []int, visit func([]int)) {
			c.edges.Neighbors(s[0], func(v int) { visit([]int{v}) })
		})
		check := func(got search.Path[*[]int, int], err error, want search.Path[int, int], wantErr error) {
			t.Helper()
			same := slices.EqualFunc(got.Nodes, want.Nodes, func(s *[]int, v int) bool { return (*s)[0] == v })
			if !same || got.Cost != want.Cost || !errors.Is(err, wantErr) {
				t.Fatalf("%v: got %v, %v; want %v, %v", c.edges, got, err, want, wantErr)
			}
		}
		for _, start := range c.roots {
			got, err := search.Dijkstra(weighted, node([]int{start}), search.Is(node([]int{0})))
			want, wantErr := search.Dijkstra(c.edges, start, search.Is(0))
			check(got, err, want, wantErr)
			got, err = search.BFS(plain, plainNode([]int{start}), func(s *[]int) bool { return (*s)[0] == 0 })
			want, wantErr = search.BFS(c.edges, start, search.Is(0))
			check(got, err, want, wantErr)
		}
	}
}

// keyedRing returns a ring of n states, which allocates nothing to list them.
func keyedRing(n int) (graph.Implicit[*[]int, int], *[]int) {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	g, node := graph.Keyed(firstOf, func(s []int, visit func([]int)) {
		visit(all[(s[0]+1)%n:])
		visit(all[(s[0]+n-1)%n:])
	})
	return g, node(all)
}

func TestKeyedFromManyGoroutines(t *testing.T) {
	const n = 10_000
	g, start := keyedRing(n)
	var wg sync.WaitGroup
	paths := make([][]*[]int, 4)
	for i := range paths {
		wg.Go(func() {
			path, _ := search.BFS(g, start, func(s *[]int) bool { return (*s)[0] == n/2 })
			paths[i] = path.Nodes
		})
	}
	wg.Wait()
	for _, path := range paths {
		if len(path) != n/2+1 || !slices.Equal(path, paths[0]) {
			t.Errorf("got a path of %d nodes, want the same %d each time", len(path), n/2+1)
		}
	}
}

func TestKeyedAllocatesNothingPerNode(t *testing.T) {
	const n = 20_000
	var pool sync.Pool
	for range 100 {
		if pool.Put(&pool); pool.Get() == nil {
			t.Skip("pools drop items under the race detector")
		}
	}
	got := alloctest.PerRun(1, func() {
		g, start := keyedRing(n)
		_ = search.BreadthFirst(g, start).Finish(t.Context())
	})
	if got > n/100 {
		t.Errorf("%v allocations for %d nodes", got, n)
	}
}

func TestKeyedKeepsFirstStateAndSurvivesNaN(t *testing.T) {
	_, node := graph.Keyed(func(s []float64) float64 { return s[0] }, func([]float64, func([]float64)) {})
	first := node([]float64{1, 2})
	if graphtest.PanicText(func() { node([]float64{math.NaN()}) }) == "" {
		t.Error("a NaN key did not panic")
	}
	if again := node([]float64{1, 3}); again != first || (*again)[1] != 2 {
		t.Errorf("got %v, want the first state", *again)
	}
}
