package hierarchy_test

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
	"github.com/frontier/frontier/search/hierarchy"
)

func BenchmarkNewYork(b *testing.B)   { benchmark(b, newYork(b)) }
func BenchmarkShuffled(b *testing.B)  { benchmark(b, shuffled(newYork(b))) }
func BenchmarkTown(b *testing.B)      { benchmark(b, town(514)) }
func BenchmarkLargeTown(b *testing.B) { benchmark(b, town(1625)) }

func BenchmarkMap(b *testing.B) {
	for _, name := range []string{"den520d", "Berlin_0_512"} {
		b.Run(name, func(b *testing.B) {
			g, _ := gameMap(b, name)
			benchmark(b, g)
		})
	}
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// benchmark times each use of a router, beside one search of the whole graph.
// The nodes are numbered from 1.
func benchmark[C graph.Cost](b *testing.B, g *graph.Adjacency[int, C]) {
	ctx, r := b.Context(), rand.New(rand.NewPCG(6, 6))
	ends := make([]int, 1<<16) // too many for their paths to stay in the cache
	for i := range ends {
		ends[i] = 1 + r.IntN(g.IndexLen())
	}
	before, start := liveBytes(), time.Now()
	router := must(hierarchy.New(ctx, g))
	elapsed, held := time.Since(start), liveBytes()-before
	b.Run("New", func(b *testing.B) { // measured once, as it takes seconds
		b.ReportMetric(float64(elapsed), "ns/op")
		b.ReportMetric(held/1e6, "MB-held")
	})
	run := func(name string, f func(ends []int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i += 2 {
				f(ends[i%(len(ends)-200):])
			}
		})
	}
	// Some pairs have no path.
	run("WholeSearch", func(ends []int) { _ = search.CheapestFirst(g, ends[0]).Finish(ctx) })
	run("Cost", func(ends []int) { _, _ = router.Cost(ctx, ends[0], ends[1]) })
	run("Find", func(ends []int) { _, _ = router.Find(ctx, ends[0], ends[1]) })
	run("Table", func(ends []int) { must(router.Table(ctx, ends[:100], ends[100:200])) })
	run("WithCosts", func([]int) {
		must(router.WithCosts(ctx, func(e graph.Edge[int, C]) (C, bool) { return e.Cost * C(1+e.From%2), true }))
	})
	b.Run("CostInParallel", func(b *testing.B) {
		b.RunParallel(func(pb *testing.PB) {
			for i := rand.IntN(len(ends)); pb.Next(); i += 2 {
				_, _ = router.Cost(ctx, ends[i%len(ends)], ends[(i+1)%len(ends)])
			}
		})
	})
}
