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

	"github.com/frontier/frontier/internal/memory"
)

const (
	digitBits = 6 // so that a level's occupancy is one word
	levels    = (64 + digitBits - 1) / digitBits
	// Up to this length the heap alone is as fast as buckets.
	smallLen = 48
	// dealBatch items are dealt in well under a millisecond.
	dealBatch = 1 << 12
)

// An Item is a queued id.
type Item struct {
	Key  uint64
	Rank uint64 // as given to PushRanked
	ID   int32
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
	full    [levels]uint64 // bit d of full[l]: that bucket has an item
	buckets *[levels << digitBits]bucket
	dealing bucket // the rest of one that deal has begun
	chunks  chunkPool
}

// Len returns the number of items.
func (q *Queue) Len() int { return q.len }

// Bytes estimates the most memory the queue needs for its present items.
func (q *Queue) Bytes() int64 {
	// The heap's next growth holds its array three times over.
	return memory.Of[chunk](q.len/chunkLen) + 3*memory.Of[Item](len(q.heap))
}

// Reset empties the queue and keeps its memory.
func (q *Queue) Reset() {
	for q.spilled && q.full != [levels]uint64{} {
		q.chunks.putAll(q.takeFirstBucket())
	}
	q.chunks.putAll(q.dealing)
	q.len, q.heap, q.ranked, q.spilled, q.dealing = 0, q.heap[:0], false, false, bucket{}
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
	if b := q.bucketOf(key); b.room > 0 && q.dealing.head == nil {
		b.add(Item{key, rank, id})
	} else {
		q.pushSlowly(b, Item{key, rank, id})
	}
}

func (q *Queue) pushSlowly(b *bucket, item Item) {
	for q.dealing.head != nil { // or the item could overtake an equal key
		q.deal()
	}
	if b.room == 0 {
		b.grow(&q.chunks)
	}
	b.add(item)
}

// bucketOf returns the bucket for a key, and marks it as full.
func (q *Queue) bucketOf(key uint64) *bucket {
	level := uint(levelOf[bits.Len64(key^q.floor|1)])
	digit := uint(key>>(level*digitBits&63)) & 63
	q.full[level] |= 1 << digit
	return &q.buckets[level<<digitBits|digit]
}

// levelOf maps the length of a number in bits to the position of its highest digit.
var levelOf = func() (table [65]uint8) {
	for length := 1; length <= 64; length++ {
		table[length] = uint8((length - 1) / digitBits)
	}
	return table
}()

// Pop removes and returns the first item. The queue must not be empty.
func (q *Queue) Pop() Item {
	item, ok := q.TryPop()
	for !ok && q.len > 0 {
		item, ok = q.TryPop()
	}
	return item
}

// TryPop is Pop in well under a millisecond, so that the owner of a huge queue
// can notice cancellation. It reports false if the queue is empty or needs another call.
func (q *Queue) TryPop() (Item, bool) {
	if !q.ready() && (q.len == 0 || !q.Ready()) {
		return Item{}, false
	}
	q.len--
	if len(q.heap) > 0 {
		return q.heap.pop(), true
	}
	full := q.full[0]
	b := &q.buckets[bits.TrailingZeros64(full)&63]
	item := b.first()
	switch b.read++; {
	case b.head == b.tail && b.read+b.room == chunkLen: // it is empty, and keeps its chunk
		b.read, b.room, b.notLeast = 0, chunkLen, 0
		q.full[0] = full & (full - 1)
	case b.read == chunkLen:
		b.dropHead(&q.chunks)
	}
	return item, true
}

// Peek returns the first item. The queue must not be empty.
func (q *Queue) Peek() Item {
	for !q.ready() {
		q.deal()
	}
	if len(q.heap) > 0 {
		return q.heap[0]
	}
	return q.buckets[bits.TrailingZeros64(q.full[0])].first()
}

// Ready does a bounded share of the work that the next Peek or Pop needs, and
// reports whether none is left. The queue must not be empty.
func (q *Queue) Ready() bool {
	if !q.ready() {
		q.deal()
	}
	return q.dealing.head == nil
}

func (q *Queue) ready() bool {
	return q.dealing.head == nil && (len(q.heap) > 0 || q.full[0] != 0 && !q.ranked)
}

// deal raises the floor to the least key of the first bucket, and moves that
// bucket's items to lower ones. If they are many, it takes several calls.
func (q *Queue) deal() {
	from := &q.dealing
	if from.head == nil {
		*from = q.takeFirstBucket()
		q.floor = ^from.notLeast
	}
	for n := 0; from.head != nil && n < dealBatch; n += chunkLen {
		for _, item := range from.headItems() {
			if item.Key == q.floor && q.ranked {
				q.heap.push(item.Key, item.Rank, item.ID)
				continue
			}
			b := q.bucketOf(item.Key)
			if b.room == 0 {
				b.grow(&q.chunks)
			}
			b.add(item)
		}
		from.dropHead(&q.chunks)
	}
}

func (q *Queue) takeFirstBucket() bucket {
	level := 0
	for q.full[level] == 0 {
		level++
	}
	b := &q.buckets[level<<digitBits|bits.TrailingZeros64(q.full[level])]
	q.full[level] &= q.full[level] - 1
	taken := *b
	*b = bucket{}
	return taken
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
