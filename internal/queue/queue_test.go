package queue

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"
)

// The oracle is a slice kept in order. Keys drift upward as in a search, and
// now and then fall, in steps from 1 to the whole range.
func TestQueueMatchesSortedSlice(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var q Queue
	for round := range 400 {
		q.Reset()
		ranked, spread := round%2 == 0, r.UintN(64)
		var want []Item
		var last uint64
		for id := range int32(r.IntN(1500)) {
			item := Item{Key: last + r.Uint64()>>spread, ID: id}
			if r.IntN(20) == 0 {
				item.Key = last - r.Uint64N(3)
			}
			if ranked {
				item.Rank = r.Uint64()
				q.PushRanked(item.Key, item.Rank, id)
			} else {
				q.Push(item.Key, id)
			}
			at, _ := slices.BinarySearchFunc(want, item, func(a, b Item) int {
				return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.Rank, b.Rank), cmp.Compare(a.ID, b.ID))
			})
			want = slices.Insert(want, at, item)
			for len(want) > 0 && r.IntN(1000) < 300+int(id)/4 {
				if peeked, got := q.Peek(), q.Pop(); peeked.ID != got.ID || got.ID != want[0].ID || got.Key != want[0].Key {
					t.Fatalf("round %d: peeked %v and popped %v, want %v", round, peeked, got, want[0])
				}
				last, want = want[0].Key, want[1:]
			}
			if q.Len() != len(want) {
				t.Fatalf("round %d: Len = %d, want %d", round, q.Len(), len(want))
			}
		}
	}
}

func TestHugeBucketIsDealtInSteps(t *testing.T) {
	const n = 3 * dealBatch
	var q Queue
	q.Push(0, -1)
	for id := range int32(n) {
		q.Push(1<<20, id)
	}
	q.Pop()
	if q.Ready() {
		t.Fatal("Ready dealt the whole bucket at once")
	}
	q.Push(1<<20, n)
	if q.Bytes() < n*20 {
		t.Errorf("Bytes = %d for %d items", q.Bytes(), n)
	}
	for id := range int32(n + 1) {
		if got := q.Pop(); got.ID != id {
			t.Fatalf("popped %d, want %d", got.ID, id)
		}
	}
}
