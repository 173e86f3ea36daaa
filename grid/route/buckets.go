package route

import (
	"math/bits"
	"slices"

	"github.com/frontier/frontier/internal/memory"
)

// ringSize is large enough that a bucket need not span many costs, and small
// enough that the heads stay in the first cache.
const ringSize = 4096

// buckets is a priority queue of cells that pushes and pops in constant time:
// a ring of buckets, each a stack. All the stacks share one slice, so its
// memory follows the number of cells waiting. The zero value is empty.
//
// Only a push to one of the ringSize buckets from the current one keeps order.
type buckets struct {
	entries  []entry // the first is unused, so that 0 can end a stack
	free     int32   // the stack of entries not in use
	size     int
	current  int64 // no lesser bucket holds a cell
	heads    [ringSize]int32
	occupied [ringSize / 64]uint64 // a bit for each head, set if it may hold a cell
}

// An entry is left where it is when its cell is reached more cheaply.
type entry struct {
	cell int32
	tag  uint32 // the low bits of the potential that it was pushed with, to tell if so
	next int32
}

// reserve makes room for n pushes.
func (q *buckets) reserve(n int) {
	for q.size+n >= len(q.entries) {
		q.grow()
	}
}

func (q *buckets) grow() {
	// Threading a bounded number at a time keeps this short on a huge map.
	const batch = 1024
	first := max(len(q.entries), 1)
	if len(q.entries)+batch > cap(q.entries) {
		q.entries = slices.Grow(q.entries, len(q.entries)+batch)
	}
	q.entries = q.entries[:len(q.entries)+batch]
	for id := len(q.entries) - 1; id >= first; id-- {
		q.entries[id].next, q.free = q.free, int32(id)
	}
}

// push needs room to have been reserved.
func (q *buckets) push(bucket int64, cell int, potential int64) {
	i, id := bucket&(ringSize-1), q.free
	e := &q.entries[id]
	q.free = e.next
	*e = entry{int32(cell), uint32(potential), q.heads[i]}
	q.heads[i] = id
	q.occupied[i>>6] |= 1 << (i & 63)
	q.size++
}

// ready reports whether the current bucket holds a cell.
func (q *buckets) ready() bool { return q.heads[q.current&(ringSize-1)] != 0 }

// advance moves to the least bucket that holds a cell. There must be one.
func (q *buckets) advance() {
	for i := q.current & (ringSize - 1); q.heads[i] == 0; i = q.current & (ringSize - 1) {
		q.occupied[i>>6] &^= 1 << (i & 63)
		q.current += min(int64(bits.TrailingZeros64(q.occupied[i>>6]>>(i&63))), 64-i&63)
	}
}

// pop removes the newest cell of the current bucket, which must be ready.
func (q *buckets) pop() (cell int, tag uint32) {
	head := &q.heads[q.current&(ringSize-1)]
	id := *head
	e := &q.entries[id]
	*head, e.next, q.free = e.next, q.free, id
	q.size--
	return int(e.cell), e.tag
}

func (q *buckets) clear() {
	for q.size > 0 {
		q.advance()
		q.pop()
	}
}

func (q *buckets) bytes() int64 { return memory.Of[buckets](1) + memory.Slice(q.entries) }
