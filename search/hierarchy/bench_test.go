package hierarchy_test

import (
	"math/rand/v2"
	"testing"

	"github.com/frontier/frontier/search/hierarchy"
)

// BenchmarkNewYork is for profiles. The figures in the manual come from internal/bench.
func BenchmarkNewYork(b *testing.B) {
	ctx, g, r := b.Context(), newYork(b), rand.New(rand.NewPCG(6, 6))
	ends := make([]int, 1<<16) // too many for their paths to stay in the cache
	for i := range ends {
		ends[i] = 1 + r.IntN(g.IndexLen())
	}
	router := must(hierarchy.New(ctx, g))
	run := func(name string, f func(ends []int)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i += 2 {
				f(ends[i%(len(ends)-200):])
			}
		})
	}
	run("New", func([]int) { must(hierarchy.New(ctx, g)) })
	run("WithCosts", func([]int) { must(router.WithCosts(ctx, sameCost)) })
	run("Table", func(ends []int) { must(router.Table(ctx, ends[:100], ends[100:200])) })
	run("Find", func(ends []int) { must(router.Find(ctx, ends[0], ends[1])) })
	run("Cost", func(ends []int) { must(router.Cost(ctx, ends[0], ends[1])) })
}
