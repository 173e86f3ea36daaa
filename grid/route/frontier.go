package route

import "math/bits"

// bucketShift makes a bucket about a fifth of a straight step wide. Two routes
// to a cell seldom differ by less, so a node is seldom visited too early.
const bucketShift = 28

// A frontier is a priority queue of nodes that pushes and pops in constant
// time: a ring of buckets, each a stack linked through the nodes.
//
// It orders buckets, not the nodes within one. The search stays exact because
// it takes up a cell again if it reaches it more cheaply, and ends only when
// no bucket could hold a better route. Taking the newest node first favours,
// among ties, those nearest the goal.
type frontier struct {
	heads    []int32  // a power of two of them
	occupied []uint64 // a bit for each head, set if it may hold a node
	current  int64    // the least bucket that may, counted from priority 0
	size     int
}

// newFrontier returns a frontier for priorities that are never less than the
// last one popped, nor greater by more than span.
func newFrontier(span int64) frontier {
	n := 1 << bits.Len64(uint64(span>>bucketShift+64))
	return frontier{heads: make([]int32, n), occupied: make([]uint64, n/64)}
}

// reset empties f and readies it for priorities from least upward.
func (f *frontier) reset(least int64) {
	for i, word := range f.occupied {
		for ; word != 0; word &= word - 1 {
			f.heads[i*64+bits.TrailingZeros64(word)] = 0
		}
	}
	clear(f.occupied)
	f.current, f.size = least>>bucketShift, 0
}

// push adds a node, and returns what its next field must be set to.
func (f *frontier) push(id int32, priority int64) (next int32) {
	i := int(priority>>bucketShift) & (len(f.heads) - 1)
	next, f.heads[i] = f.heads[i], id
	f.occupied[i>>6] |= 1 << (i & 63)
	f.size++
	return next
}

// pop removes a node from the least bucket. It returns 0 if no node can have a
// priority below bound.
func (f *frontier) pop(nodes []node, bound int64) int32 {
	if f.size == 0 {
		return 0
	}
	mask := len(f.heads) - 1
	i := int(f.current) & mask
	for f.heads[i] == 0 {
		f.occupied[i>>6] &^= 1 << (i & 63)
		f.current += int64(min(bits.TrailingZeros64(f.occupied[i>>6]>>(i&63)), 64-i&63))
		i = int(f.current) & mask
	}
	if f.current<<bucketShift >= bound {
		return 0
	}
	id := f.heads[i]
	f.heads[i] = nodes[id].next
	f.size--
	return id
}
