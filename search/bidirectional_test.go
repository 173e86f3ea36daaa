package search_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/frontier/frontier/internal/graphtest"
	"github.com/frontier/frontier/search"
)

func TestBidirectionalOnLargerGraphs(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	for range 600 {
		n := 1 + r.IntN(40)
		start, end := r.IntN(n), r.IntN(n)
		edges := graphtest.Random[int](r, n, 0, 3)
		p, err := search.Bidirectional(t.Context(), edges, edges.Reversed(), start, end)
		checkCheapest(t, edges, p, err, start, end)
		edges = graphtest.Random[int](r, n, 1, 1)
		for _, g := range edges.Forms() {
			p, err = search.BidirectionalBFS(t.Context(), g, edges.Reversed(), start, end)
			checkCheapest(t, edges, p, err, start, end)
		}
	}
}

func TestBidirectionalWithAWrongReverse(t *testing.T) {
	g := graphtest.Parse[int]("s>a t>a")
	if got := graphtest.PanicText(func() { _, _ = search.BidirectionalBFS(t.Context(), g, g, "s", "t") }); !strings.Contains(got, "no edge from a to t") {
		t.Errorf("got the panic %q", got)
	}
}
