package nodes

import (
	"context"
	"math/bits"
)

const (
	minSlots = 64
	// Below this many slots a table grows fourfold: rehashing costs more than the memory.
	smallSlots = 1 << 14
	// fileBatch entries are rehashed in well under a millisecond.
	fileBatch = 1 << 12
)

// slotsFor returns the least number of slots with room beyond n nodes.
func slotsFor(n int) int {
	return max(minSlots, 1<<bits.Len(uint(n/5*8+8)))
}

// makeRoom readies the slots for n more nodes.
func (t *Table[T, V]) makeRoom(n int) {
	if t.Len()+n > t.room {
		t.grow(n)
	}
	t.file(t.unfiled)
}

func (t *Table[T, V]) grow(n int) {
	size := 2 * len(t.slots)
	if size < smallSlots {
		size *= 2
	}
	t.resize(max(size, slotsFor(t.Len()+n)))
}

// resize leaves n empty slots, and every entry unfiled.
func (t *Table[T, V]) resize(n int) {
	if n <= cap(t.slots) {
		t.slots = t.slots[:n]
		clear(t.slots)
	} else {
		t.slots = make([]uint32, n)
	}
	t.shift = uint8(64 - bits.TrailingZeros(uint(n)))
	t.room, t.soon = n/8*5, 0
	if n > smallSlots {
		t.soon = t.room - t.room/32
	}
	t.unfiled = int32(t.Len())
}

// file gives slots to n of the entries that await one, a batch at a time.
func (t *Table[T, V]) file(n int32) {
	if n == 0 {
		return
	}
	var buf [batchLen]uint64
	slots, shift, mask := t.slots, t.shift&63, uint32(len(t.slots)-1)
	id, end := t.unfiled-n, t.unfiled
	t.unfiled = id
	for id < end {
		entries := t.entries.Run(id, min(end-id, batchLen))
		hashes := buf[:len(entries)]
		hashAll(t.layout, entries, hashes)
		if len(slots) > smallSlots {
			var sink uint32
			for _, h := range hashes {
				sink += slots[h>>shift]
			}
			t.sink = byte(sink)
		}
		for j, h := range hashes {
			if id++; t.indexOf != nil && t.findIndexed(entries[j].Node) >= 0 {
				continue
			}
			i := uint32(h >> shift)
			for slots[i] != 0 {
				i = (i + 1) & mask
			}
			slots[i] = uint32(h)&^mask | uint32(id)
		}
	}
}

// Check returns ctx.Err(). Rehashing a large table takes far longer than a
// cancelled caller will wait, so Check also does that ahead of need, in steps.
// Call it once for each node visited.
func (t *Table[T, V]) Check(ctx context.Context) error {
	if t.Crowded() {
		t.GrowInSteps(ctx)
	}
	return ctx.Err()
}

// Crowded and GrowInSteps are the parts of Check, for a loop that cannot spare a call.
func (t *Table[T, V]) Crowded() bool { return uint(t.Len()) > uint(t.soon-1) || t.unfiled > 0 }

// GrowInSteps makes more slots, or as much progress as it can until ctx is done.
func (t *Table[T, V]) GrowInSteps(ctx context.Context) {
	if t.unfiled == 0 {
		t.grow(0)
	}
	for t.unfiled > 0 && ctx.Err() == nil {
		t.file(min(t.unfiled, fileBatch))
	}
}
