// Package nodes gives nodes integer ids, so that algorithms can run on slices.
//
// A [Table] numbers nodes 0, 1, 2 in the order first seen and keeps a value
// beside each. An [Explorer] is a table that also reads a graph, and returns a
// node's edges as ids. Hashed, indexed and stored graphs differ only in how a
// node finds its id, so every algorithm gives the same result on all three.
package nodes

import (
	"fmt"
	"math/bits"

	"github.com/frontier/frontier/internal/paged"
)

// An Entry is a node and the value kept with it.
type Entry[T comparable, V any] struct {
	Value V // first, as an empty last field is padded
	Node  T
}

// A Table numbers nodes in the order first seen. The zero value is empty.
// It must not be copied after use.
//
// Entries lie in id order. The hash table over them is open-addressed with
// linear probing, and a slot is 4 bytes: id+1 in the low bits, and in the rest
// a tag from the hash that spares most comparisons. At 5/16 to 5/8 full it
// costs 6.4 to 12.8 bytes a node.
type Table[T comparable, V any] struct {
	entries paged.Slice[Entry[T, V]]
	slots   []uint32 // a power of two long, or empty until a node is hashed
	shift   uint8    // takes a hash to its slot
	room    int      // hashing a node at this length or beyond needs more slots
	unfiled int32    // entries below this id await a slot: growth was interrupted
	layout  *layout
	text    int64 // bytes in the nodes' strings

	indexOf func(T) int // nil unless index is in use
	index   index
}

const (
	minSlots = 64
	// Below this many slots a table grows fourfold: rehashing costs more than the memory.
	smallSlots = 1 << 14
)

// Len returns the number of nodes.
func (t *Table[T, V]) Len() int { return t.entries.Len() }

// At returns the entry with the given id.
// The pointer is good until a node is next added.
func (t *Table[T, V]) At(id int32) *Entry[T, V] { return t.entries.At(id) }

// Intern returns the id of v, adding v with a zero value if it is new.
// It panics if v is unequal to itself.
func (t *Table[T, V]) Intern(v T) (id int32, added bool) {
	if t.indexOf != nil {
		if i := t.indexOf(v); uint(i) < uint(t.index.len) {
			id := t.index.get(i)
			if id < 0 {
				id = t.add(&v)
				t.index.set(i, id)
				return id, true
			}
			if t.At(id).Node == v {
				return id, false
			}
			// Two nodes share the index. The later one is hashed.
		}
	}
	if t.Len() >= t.room || t.unfiled > 0 {
		t.makeRoom()
	}
	h := hash(t.layout, &v)
	slots, mask := t.slots, uint32(len(t.slots)-1)
	tag := uint32(h) &^ mask
	for i := uint32(h >> (t.shift & 63)); ; i = (i + 1) & mask {
		slot := slots[i]
		if slot == 0 {
			id = t.add(&v)
			slots[i] = tag | uint32(id+1)
			return id, true
		}
		if slot ^= tag; slot <= mask && t.At(int32(slot-1)).Node == v {
			return int32(slot - 1), false
		}
	}
}

// Find returns the id of v, or -1 if v has none. Any number of goroutines may
// call it at once, unless a call to Check was cancelled.
func (t *Table[T, V]) Find(v T) int32 {
	if id := t.findIndexed(v); id >= 0 || len(t.slots) == 0 {
		return id
	}
	if t.unfiled > 0 {
		t.file(t.unfiled)
	}
	h := hash(t.layout, &v)
	mask := uint32(len(t.slots) - 1)
	tag := uint32(h) &^ mask
	for i := uint32(h >> (t.shift & 63)); t.slots[i] != 0; i = (i + 1) & mask {
		if slot := t.slots[i] ^ tag; slot <= mask && t.At(int32(slot-1)).Node == v {
			return int32(slot - 1)
		}
	}
	return -1
}

func (t *Table[T, V]) findIndexed(v T) int32 {
	if t.indexOf != nil {
		if i := t.indexOf(v); uint(i) < uint(t.index.len) {
			if id := t.index.get(i); id >= 0 && t.At(id).Node == v {
				return id
			}
		}
	}
	return -1
}

// Reset empties the table and keeps its memory and its index. It takes time in
// proportion to the nodes held, however many were held before.
func (t *Table[T, V]) Reset() {
	n := t.Len()
	t.entries.Truncate(0)
	t.index.forget(n)
	t.text = 0
	if len(t.slots) > 0 {
		t.resize(min(slotsFor(n), cap(t.slots)))
	}
}

// SetIndex makes an empty table look nodes up by index, where that lies in [0, n).
func (t *Table[T, V]) SetIndex(n int, indexOf func(T) int) {
	if n <= 0 || n > maxIndexLen {
		n, indexOf = 0, nil
	}
	t.indexOf = indexOf
	t.index.setLen(n)
}

func (t *Table[T, V]) add(v *T) int32 {
	if t.layout == nil || !t.layout.plain {
		t.admit(v)
	}
	e := t.entries.Extend()
	var zero V
	e.Value, e.Node = zero, *v
	return int32(t.Len() - 1)
}

// admit does what plain nodes have no need of.
func (t *Table[T, V]) admit(v *T) {
	if t.layout == nil {
		t.layout = layoutOf[T]()
	}
	MustEqualItself(*v)
	t.text += textBytes(t.layout, v)
}

// MustEqualItself panics if v holds a NaN, which no search could find again.
func MustEqualItself[T comparable](v T) {
	if same := v; v != same {
		panic(fmt.Sprintf("graph: node %v is not equal to itself; keep NaN out of nodes", v))
	}
}

// slotsFor returns the least number of slots with room beyond n nodes.
func slotsFor(n int) int {
	return max(minSlots, 1<<bits.Len(uint(n/5*8+8)))
}

func (t *Table[T, V]) makeRoom() {
	if t.Len() >= t.room {
		t.grow()
	}
	t.file(t.unfiled)
}

func (t *Table[T, V]) grow() {
	if t.layout == nil {
		t.layout = layoutOf[T]()
	}
	n := 2 * len(t.slots)
	if n < smallSlots {
		n *= 2
	}
	t.resize(max(n, slotsFor(t.Len())))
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
	t.room = n / 8 * 5
	t.unfiled = int32(t.Len())
}

// file gives slots to n of the entries that await one.
func (t *Table[T, V]) file(n int32) {
	slots, mask := t.slots, uint32(len(t.slots)-1)
	end := t.unfiled
	t.unfiled -= n
	for id := t.unfiled; id < end; id++ {
		v := &t.At(id).Node
		if t.indexOf != nil && t.findIndexed(*v) >= 0 {
			continue
		}
		h := hash(t.layout, v)
		i := uint32(h >> (t.shift & 63))
		for slots[i] != 0 {
			i = (i + 1) & mask
		}
		slots[i] = uint32(h)&^mask | uint32(id+1)
	}
}
