package search_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// endlessSearches returns each search of g for a goal that is not there.
func endlessSearches[T comparable](g graph.Implicit[T, int], start T) map[string]func(context.Context) error {
	never, zero := func(T) bool { return false }, func(T) int { return 0 }
	free := graph.WeightedFunc(func(v T, visit func(T, int)) { g.Neighbors(v, func(next T) { visit(next, 0) }) })
	searches := map[string]func(context.Context) error{
		"BellmanFord": func(ctx context.Context) error { _, err := search.BellmanFord(ctx, g, start); return err },
		"CountPaths":  func(ctx context.Context) error { _, err := search.CountPaths(ctx, g, start, never); return err },
		"IDAStar":     func(ctx context.Context) error { _, err := search.IDAStar(ctx, free, start, never, nil); return err },
		"Beam":        func(ctx context.Context) error { _, _, err := search.Beam(ctx, g, start, zero, nil, 50); return err },
		"BranchAndBound": func(ctx context.Context) error {
			_, _, err := search.BranchAndBound(ctx, g, start, zero, nil)
			return err
		},
	}
	for _, workers := range []int{1, 3} {
		e := search.Paths(g, start, never)
		e.Workers = workers
		suffix := fmt.Sprintf("/%d workers", workers)
		searches["Count"+suffix] = func(ctx context.Context) error { _, err := e.Count(ctx); return err }
		searches["Longest"+suffix] = func(ctx context.Context) error { _, err := e.Longest(ctx); return err }
		searches["ByLength"+suffix] = func(ctx context.Context) (err error) {
			for _, err = range e.All(ctx) {
				break
			}
			return err
		}
	}
	return searches
}

func liveHeap() int64 {
	var mem runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&mem)
	return int64(mem.HeapAlloc)
}

// checkLimitAgainstHeap searches the endless graph in which node number i leads to
// so many of scrambled numbers. Each search must stop with about the limit in use.
func checkLimitAgainstHeap[T comparable](t *testing.T, degree int, node func(int) T, number func(T) int) {
	const limit = 2 << 20
	var calls, measureAt, heap atomic.Int64
	g := graph.Func(func(v T, visit func(T)) {
		if calls.Add(1) == measureAt.Load() {
			heap.Store(liveHeap())
		}
		for i := range degree {
			visit(node(number(v)*1664525 + 1013904223*(2*i+1)))
		}
	})
	for name, run := range endlessSearches(g, node(1)) {
		// The first run finds when the search stops, and the second measures just before.
		var before int64
		measureAt.Store(0)
		for range 2 {
			calls.Store(0)
			before = liveHeap()
			if err := run(search.WithMemoryLimit(t.Context(), limit)); !errors.Is(err, search.ErrLimit) || !strings.Contains(err.Error(), "2 MiB") {
				t.Fatalf("%s: got %v", name, err)
			}
			measureAt.Store(calls.Load())
			if strings.Contains(name, "3 workers") { // they run ahead by different amounts
				measureAt.Store(calls.Load() * 3 / 4)
			}
		}
		held := heap.Swap(before) - before
		if t.Logf("%s: %.2f of the limit", name, float64(held)/limit); held > 2*limit || held < limit/4 && !strings.Contains(name, "3 workers") {
			t.Errorf("%s held %d bytes under a limit of %d", name, held, limit)
		}
	}
}

func TestToolboxLimitMatchesTheHeap(t *testing.T) {
	same := func(v int) int { return v }
	for _, degree := range []int{1, 20} {
		t.Run(fmt.Sprint("int, degree ", degree), func(t *testing.T) { checkLimitAgainstHeap(t, degree, same, same) })
	}
	t.Run("any with 4 KB strings", func(t *testing.T) {
		padding := strings.Repeat(" ", 4096)
		checkLimitAgainstHeap(t, 3, func(i int) any { return strconv.Itoa(i) + padding }, func(v any) int {
			digits, _, _ := strings.Cut(v.(string), " ")
			i, _ := strconv.Atoi(digits)
			return i
		})
	})
}

func TestEnumeratorMaxNodesOverridesTheMemoryLimit(t *testing.T) {
	ctx := search.WithMemoryLimit(t.Context(), 1000)
	cycle := search.Paths(graph.FromMap(map[int][]int{0: {0}}), 0, search.Is(1))
	cycle.Repeats, cycle.MaxSteps = true, 5000
	for _, e := range []*search.Enumerator[int, int]{search.Paths(lineOf(5000), 0, search.Is(4999)), cycle} {
		eachEngine(t, e, func(t *testing.T) {
			for _, e.MaxNodes = range []int{0, 6000, -1} {
				if _, err := listAll(ctx, t, e); errors.Is(err, search.ErrLimit) != (e.MaxNodes == 0) {
					t.Errorf("MaxNodes %d: got %v", e.MaxNodes, err)
				}
			}
		})
	}
}

// The path stays short, and what waits beside it is large.
func TestIDAStarLimitCountsUntriedNodes(t *testing.T) {
	g := graph.WeightedFunc(func(v int, visit func(next, cost int)) {
		for i := 1; v < 10 && i < 10_000; i++ {
			visit(v+i, 0)
		}
	})
	if _, err := search.IDAStar(search.WithMemoryLimit(t.Context(), 1<<20), g, 0, search.Is(-1), nil); !errors.Is(err, search.ErrLimit) {
		t.Errorf("got %v", err)
	}
}
