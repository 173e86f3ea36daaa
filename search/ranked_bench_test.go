package search_test

import (
	"compress/gzip"
	"fmt"
	"os"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/graph/dimacs"
	"github.com/frontier/frontier/internal/datatest"
	"github.com/frontier/frontier/search"
)

func BenchmarkRankedNewYork(b *testing.B) {
	f, err := os.Open(datatest.Path(b, "dimacs", "NY-reassembled.gr.gz"))
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = f.Close() })
	r, err := gzip.NewReader(f)
	if err != nil {
		b.Fatal(err)
	}
	roads, err := dimacs.Read(r)
	if err != nil {
		b.Fatal(err)
	}
	g := new(graph.Adjacency[int, int]) // for which Ranked is compiled here already
	for _, v := range roads.Nodes() {
		g.AddNode(v)
	}
	for e := range roads.Edges() {
		g.AddEdge(e.From, e.To, int(e.Cost))
	}
	for _, k := range []int{1, 10, 100} {
		b.Run(fmt.Sprint("k=", k), func(b *testing.B) {
			for b.Loop() {
				if paths, err := firstRanked(b.Context(), g, 1, search.Is(g.IndexLen()), k); err != nil || paths[0].Cost != 495306 {
					b.Fatal(len(paths), err)
				}
			}
		})
	}
}
