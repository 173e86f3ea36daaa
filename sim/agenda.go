package sim

import (
	"math"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/internal/queue"
)

// nearLen items fit in the processor's cache with their events. Tests lower it.
var nearLen = 1024

// chunkLen makes a chunk a few cache lines: bins then waste little.
const chunkLen = 64

// An agenda is a stable priority queue of ids that stays fast when it is long.
//
// A queue.Queue links its items, so a long one waits on memory at every move.
// An agenda keeps just the soonest items in one. The rest lie unsorted in bins,
// by the highest bit in which their key differs from a base. When the near items
// run out, the lowest bin takes their place, after being split if it is large.
// Bins are only ever read and written from end to end.
type agenda struct {
	near    queue.Queue
	spillAt int // the length beyond which near, holding everything, spills into bins

	far     int    // items in bins
	horizon uint64 // while there are any, lesser keys are near and the rest far
	base    uint64 // no more than horizon
	bins    *[65]bin
	spare   *chunk // a list of unused ones
}

type entry struct {
	key uint64
	id  int32
}

// A bin is a list of entries in order of arrival, in chunks.
type bin struct {
	head, tail  *chunk
	len         int
	least, most uint64
}

type chunk struct {
	next    *chunk
	entries [chunkLen]entry
}

func (a *agenda) len() int { return a.near.Len() + a.far }

func (a *agenda) push(key uint64, id int32) {
	if a.far > 0 && key >= a.horizon {
		a.far++
		a.file(entry{key, id})
		return
	}
	a.near.Push(key, id)
	if a.far == 0 && a.near.Len() > max(a.spillAt, 4*nearLen) {
		a.spill()
	}
}

// ready reports whether there is an item, and ensures that the first is in
// near. Items brought near are dropped if stale says so. Asking about a whole
// batch at once also lets the processor fetch their events in parallel.
func (a *agenda) ready(stale func(id int32) bool) bool {
	for a.near.Len() == 0 && a.far > 0 {
		a.openLowestBin(stale)
	}
	return a.near.Len() > 0
}

func (a *agenda) spill() {
	if a.bins == nil {
		a.bins = new([65]bin)
	}
	a.far, a.horizon, a.base = a.near.Len(), 0, 0
	for a.near.Len() > 0 {
		item := a.near.Pop()
		a.file(entry{item.Key, item.ID})
	}
	a.near.Reset()
}

func (a *agenda) file(e entry) {
	b := &a.bins[bits.Len64(e.key^a.base)]
	i := uint(b.len) % chunkLen
	if i == 0 {
		a.extend(b)
	}
	b.tail.entries[i] = e
	b.len++
	b.least, b.most = min(b.least, e.key), max(b.most, e.key)
}

// extend gives b another chunk.
func (a *agenda) extend(b *bin) {
	if a.spare == nil {
		slab := make([]chunk, a.far/chunkLen/8+1) // growing by an eighth keeps allocations few
		for i := range slab {
			a.spare, slab[i].next = &slab[i], a.spare
		}
	}
	c := a.spare
	a.spare, c.next = c.next, nil
	if b.len == 0 {
		*b = bin{head: c, least: math.MaxUint64}
	} else {
		b.tail.next = c
	}
	b.tail = c
}

// openLowestBin empties that bin into lower ones or, if it is small, into near.
func (a *agenda) openLowestBin(stale func(id int32) bool) {
	i := 0
	for a.bins[i].len == 0 {
		i++
	}
	b := &a.bins[i]
	split := b.len > nearLen && b.least < b.most
	if split {
		a.base = b.least
	} else {
		a.far -= b.len
		a.horizon = b.most + 1 // which wraps only if nothing is left far
	}
	for b.len > 0 {
		c := b.head
		entries := c.entries[:min(b.len, chunkLen)]
		if split {
			for _, e := range entries {
				a.file(e)
			}
		} else {
			for _, e := range slices.DeleteFunc(entries, func(e entry) bool { return stale(e.id) }) {
				a.near.Push(e.key, e.id)
			}
		}
		b.head, b.len = c.next, b.len-len(entries)
		a.spare, c.next = c, a.spare
	}
	// Many equal keys come near at once, and must not spill straight back.
	a.spillAt = 2 * a.near.Len()
}
