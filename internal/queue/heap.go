package queue

import (
	"math/bits"
	"slices"
)

// A heap is a binary heap ordered by key, then rank.
type heap []Item

// before returns 1 if the first pair sorts before the second, else 0. Taking
// it from a 128-bit subtraction leaves no branch to mispredict.
func before(key, rank, otherKey, otherRank uint64) uint64 {
	_, borrow := bits.Sub64(rank, otherRank, 0)
	_, borrow = bits.Sub64(key, otherKey, borrow)
	return borrow
}

func (h *heap) push(key, rank uint64, id int32) {
	s, i := *h, len(*h)
	if i == cap(s) {
		s = slices.Grow(s, max(i, 8))
	}
	s = s[:i+1]
	*h = s
	for i > 0 {
		parent := &s[(i-1)/2]
		if before(key, rank, parent.Key, parent.Rank) == 0 {
			break
		}
		s[i] = *parent
		i = (i - 1) / 2
	}
	s[i] = Item{Key: key, Rank: rank, ID: id}
}

func (h *heap) pop() Item {
	s, n := *h, len(*h)-1
	top, last := s[0], s[n]
	*h = s[:n]
	i := 0
	// s[n] still holds last, so a right child can always be read.
	for child := 1; child < n; child = 2*i + 1 {
		child += int(before(s[child+1].Key, s[child+1].Rank, s[child].Key, s[child].Rank))
		if before(s[child].Key, s[child].Rank, last.Key, last.Rank) == 0 {
			break
		}
		s[i] = s[child]
		i = child
	}
	s[i] = last
	return top
}
