// Package queue provides a priority queue of integer ids on integer keys.
//
// It is a radix queue with a binary heap in front. The queue has a floor, the
// last key it brought forward. Keys above the floor wait in buckets chosen by
// the highest base-64 digit in which they differ from it, so the lowest
// buckets each hold one key, as in Dial's algorithm. When the front runs out,
// the floor rises to the least key waiting and that one bucket is dealt into
// lower ones. An item is dealt at most once a digit, and usually once or twice.
//
// The heap takes what buckets cannot: keys below the floor, which rounding and
// inconsistent estimates produce; the order of ranked items at the floor; and
// every item while the queue is small, so that a short search never pays for
// buckets. Any sequence of keys is therefore correct, at O(log n) at worst.
package queue

import (
	"math/bits"

	"github.com/frontier/frontier/internal/paged"
)

const (
	digitBits = 6 // so that a level's occupancy is one word
	levels    = (64 + digitBits - 1) / digitBits
	// Up to this length the heap alone is as fast as buckets.
	smallLen = 48
	// dealBatch items are dealt in well under a millisecond.
	dealBatch = 1 << 12
	itemBytes = 24
)

// An Item is a queued id.
type Item struct {
	Key  uint64
	Rank uint64 // as given to PushRanked
	ID   int32
	next int32 // in a bucket or the free list: a position in Queue.items, plus 1
}

// A Queue yields items in order of key. The zero value is empty. Between two
// Resets use Push or PushRanked, not both. It must not be copied after use.
type Queue struct {
	len    int
	heap   heap
	ranked bool
	pushes uint64 // the rank that Push gives

	spilled bool // the buckets are in use
	floor   uint64
	used    uint32         // bit l: level l has an item
	full    [levels]uint64 // bit d of full[l]: that bucket has an item
	buckets *[levels << digitBits]bucket
	items   paged.Slice[Item]
	free    int32
	dealing int32 // the rest of a bucket that Ready has begun to deal
}

// A bucket is a first-in, first-out list.
type bucket struct {
	least      uint64
	head, tail int32
}

// Len returns the number of items.
func (q *Queue) Len() int { return q.len }

// Bytes estimates the most memory the queue needs for its present items.
func (q *Queue) Bytes() int64 {
	// The heap's next growth holds its array three times over.
	return itemBytes * (int64(q.items.Len()) + 3*int64(len(q.heap)))
}

// Reset empties the queue and keeps its memory.
func (q *Queue) Reset() {
	q.len, q.heap, q.ranked, q.spilled = 0, q.heap[:0], false, false
	q.used, q.full, q.free, q.dealing = 0, [levels]uint64{}, 0, 0
	q.items.Truncate(0)
}

// Push adds an id. Equal keys leave first in, first out.
func (q *Queue) Push(key uint64, id int32) {
	q.pushes++
	q.push(key, q.pushes, id)
}

// PushRanked adds an id. Equal keys leave in order of rank.
func (q *Queue) PushRanked(key, rank uint64, id int32) {
	q.ranked = true
	q.push(key, rank, id)
}

func (q *Queue) push(key, rank uint64, id int32) {
	q.len++
	if !q.spilled || key < q.floor || key == q.floor && q.ranked {
		if q.heap.push(key, rank, id); !q.spilled && len(q.heap) > smallLen {
			q.spill()
		}
		return
	}
	for q.dealing != 0 { // or it could overtake an equal key
		q.deal()
	}
	var item *Item
	at := q.free
	if at != 0 {
		item = q.items.At(at - 1)
		q.free = item.next
	} else {
		item = q.items.Extend()
		at = int32(q.items.Len())
	}
	item.Key, item.Rank, item.ID = key, rank, id
	q.link(item, at)
}

// Pop removes and returns the first item. The queue must not be empty.
func (q *Queue) Pop() Item {
	for !q.ready() {
		q.deal()
	}
	q.len--
	if len(q.heap) > 0 {
		return q.heap.pop()
	}
	digit := bits.TrailingZeros64(q.full[0]) & 63
	b := &q.buckets[digit]
	at := b.head
	slot := q.items.At(at - 1)
	item := *slot
	if b.head = item.next; item.next == 0 {
		q.vacate(0, digit)
	}
	slot.next, q.free = q.free, at
	return item
}

// Peek returns the first item. The queue must not be empty.
func (q *Queue) Peek() Item {
	for !q.ready() {
		q.deal()
	}
	if len(q.heap) > 0 {
		return q.heap[0]
	}
	return *q.items.At(q.buckets[bits.TrailingZeros64(q.full[0])].head - 1)
}

// Ready does a bounded share of the work that the next Pop needs, and reports
// whether little or none is left. Calling it is optional: it lets the owner of a huge
// queue notice cancellation. The queue must not be empty.
func (q *Queue) Ready() bool { return q.len <= dealBatch || q.readyOrDeal() }

func (q *Queue) readyOrDeal() bool {
	if !q.ready() {
		q.deal()
	}
	return q.dealing == 0
}

func (q *Queue) ready() bool {
	return q.dealing == 0 && (len(q.heap) > 0 || q.full[0] != 0 && !q.ranked)
}

func (q *Queue) deal() {
	if q.dealing == 0 {
		level := bits.TrailingZeros32(q.used)
		digit := bits.TrailingZeros64(q.full[level])
		b := &q.buckets[level<<digitBits|digit]
		q.floor, q.dealing = b.least, b.head
		q.vacate(level, digit)
	}
	at := q.dealing
	for n := 0; at != 0 && n < dealBatch; n++ {
		item := q.items.At(at - 1)
		next := item.next
		if q.ranked && item.Key == q.floor {
			q.heap.push(item.Key, item.Rank, item.ID)
			item.next, q.free = q.free, at
		} else {
			q.link(item, at)
		}
		at = next
	}
	q.dealing = at
}

func (q *Queue) vacate(level, digit int) {
	if q.full[level] &^= 1 << (digit & 63); q.full[level] == 0 {
		q.used &^= 1 << (level & 31)
	}
}

// link puts an item at the end of its bucket.
func (q *Queue) link(item *Item, at int32) {
	key := item.Key
	item.next = 0
	level := uint(bits.Len64(key^q.floor|1)-1) / digitBits
	digit := uint(key>>(level*digitBits&63)) & 63
	b := &q.buckets[level<<digitBits|digit]
	if q.full[level]&(1<<digit) == 0 {
		q.full[level] |= 1 << digit
		q.used |= 1 << (level & 31)
		*b = bucket{key, at, at}
		return
	}
	q.items.At(b.tail - 1).next = at
	b.least, b.tail = min(b.least, key), at
}

// spill starts to use the buckets.
func (q *Queue) spill() {
	if q.buckets == nil {
		q.buckets = new([levels << digitBits]bucket)
	}
	var sorted [smallLen + 1]Item
	for i := range sorted {
		sorted[i] = q.heap.pop()
	}
	q.len, q.spilled, q.floor = 0, true, sorted[0].Key
	for _, item := range sorted {
		q.push(item.Key, item.Rank, item.ID)
	}
}
