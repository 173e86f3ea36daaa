package snapshot_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/graphtest"
	"github.com/frontier/frontier/internal/snapshot"
)

func describe(ctx context.Context, g graph.Weighted[int, float64], signed bool, roots []int) (string, error) {
	s := snapshot.Graph[int, float64]{Signed: signed}
	if err := s.ReadWeighted(ctx, g, roots); err != nil {
		return err.Error(), err
	}
	text := fmt.Sprintln(s.Len(), s.Find(0), s.Find(-1))
	err := s.Each(ctx, func(e, from, to int32) { text += fmt.Sprintln(from, to, s.Node(from), s.Node(to), s.Cost(e)) })
	return text, err
}

func TestWholeStoreReadsAsAnyGraph(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for i := range 500 {
		edges := graphtest.Random[float64](r, 8, -1, 20)
		if len(edges) > 0 && i%3 == 0 {
			edges[0].Cost = []float64{math.NaN(), math.Inf(1), math.Inf(-1)}[r.IntN(3)]
		}
		a, signed := edges.Stored(), i%2 == 0
		a.RemoveEdge(1, 2) // leaves a gap in the store
		want, _ := describe(t.Context(), graph.WeightedFunc(a.EdgesFrom), signed, a.Nodes())
		for _, roots := range [][]int{nil, a.Nodes()} {
			if got, _ := describe(t.Context(), a, signed, roots); got != want {
				t.Fatalf("%v from %v: got\n%s\nwant\n%s", edges, roots, got, want)
			}
		}
	}
}

func TestWholeStoreCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	a := graphtest.Edges[int, float64]{{From: 0, To: 1}}.Stored()
	for _, roots := range [][]int{nil, a.Nodes()} {
		if _, err := describe(ctx, a, false, roots); !errors.Is(err, context.Canceled) {
			t.Errorf("from %v: got %v, want cancellation", roots, err)
		}
	}
}
