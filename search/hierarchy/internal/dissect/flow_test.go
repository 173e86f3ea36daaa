package dissect

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/frontier/frontier/search/hierarchy/internal/poll"
)

// separates reports whether every path between two sets of nodes meets a third.
func separates(g *Graph, ends [2]uint, cut uint) bool {
	reached := ends[source] &^ cut
	for range g.Len() {
		for set := reached; set != 0; set &= set - 1 {
			for _, w := range g.Neighbors(int32(bits.TrailingZeros(set))) {
				reached |= 1 << w &^ cut
			}
		}
	}
	return reached&ends[sink] == 0
}

func TestCutsMatchBruteForce(t *testing.T) {
	const n = 12
	r, p := rand.New(rand.NewPCG(1, 1)), poll.New(t.Context())
	f := newFlow(p, n)
	for round := range 300 {
		var tails, heads []int32
		for range r.IntN(3 * n) {
			tails, heads = append(tails, r.Int32N(n)), append(heads, r.Int32N(n))
		}
		g := NewGraph(p, n, tails, heads)
		f.reset(g)
		var ends [2]uint
		for v := range int32(4) {
			f.addTerminals(source, []int32{v})
			f.addTerminals(sink, []int32{n - 1 - v})
			ends[source], ends[sink] = ends[source]|1<<v, ends[sink]|1<<(n-1-v)
			least := n
			for cut := range uint(1 << n) {
				if bits.OnesCount(cut) < least && separates(g, ends, cut) {
					least = bits.OnesCount(cut)
				}
			}
			f.maximize(n)
			for side := range ends {
				f.search(side)
				var cut uint
				for _, v := range f.appendCut(nil, side) {
					cut |= 1 << v
				}
				if f.value != least || bits.OnesCount(cut) != least || !separates(g, ends, cut) {
					t.Fatalf("round %d, side %d: %d paths and the cut %b, want %d", round, side, f.value, cut, least)
				}
			}
		}
	}
}
