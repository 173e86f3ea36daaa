// Package nodes gives nodes integer ids, so that algorithms can run on slices.
//
// A [Table] numbers nodes 0, 1, 2 in the order first seen, and keeps a value
// beside each. It finds a node by hashing or, if it is given one, by an index.
//
// Each program compiles the generic code again for every type of node, so
// whatever can work on bytes and hashes alone does: see slots.go and hash.go.
package nodes

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/internal/paged"
)

// MaxLen is the most nodes that a table should hold. It keeps ids, and the
// number of slots, within 32 bits.
const MaxLen = 1 << 30

// An Entry is a node and the value kept with it.
type Entry[T comparable, V any] struct {
	Value V // first, as an empty last field is padded
	Node  T
}

// A Table numbers nodes in the order first seen. The zero value is empty.
// It must not be copied after use.
type Table[T comparable, V any] struct {
	entries  paged.Slice[Entry[T, V]] // by id
	slots    slots
	layout   *layout
	indirect int64 // bytes outside the nodes, unless they are plain

	indexOf  func(T) int // nil unless there is an index
	indexLen int
	indexed  paged.Sparse[int32] // by index: the id plus 1
}

// Len returns the number of nodes.
func (t *Table[T, V]) Len() int { return t.entries.Len() }

// At returns the entry with the given id.
// The pointer is good until a node is next added.
func (t *Table[T, V]) At(id int32) *Entry[T, V] { return t.entries.At(id) }

// Intern returns the id of v, adding v with a zero value if it is new.
// It panics if v is unequal to itself.
func (t *Table[T, V]) Intern(v T) (id int32, added bool) {
	n := t.Len()
	if t.indexOf != nil {
		id = t.InternAt(v, t.indexOf(v))
	} else {
		id = t.internHashed(v)
	}
	return id, int(id) == n
}

func (t *Table[T, V]) internHashed(v T) int32 {
	if !t.slots.hasRoom(t.Len() + 1) {
		t.makeRoom(1)
	}
	h := hash(t.layout, &v)
	id, slot := t.probe(&v, h)
	if id < 0 {
		if !t.layout.plain {
			t.admit(v)
		}
		id = int32(t.Len())
		t.entries.Reserve(1)
		*t.entries.Take(), *slot = Entry[T, V]{Node: v}, t.slots.fill(h, id)
	}
	return id
}

// admit does for a new node what plain ones have no need of.
func (t *Table[T, V]) admit(v T) {
	MustEqualItself(v)
	t.indirect += indirect(t.layout, &v)
}

// probe returns the id of v, or else -1 and the slot where it belongs.
func (t *Table[T, V]) probe(v *T, h uint64) (int32, *uint32) {
	slots, mask := t.slots.slots, uint32(len(t.slots.slots)-1)
	tag := uint32(h) &^ mask
	for i := uint32(h >> (t.slots.shift & 63)); ; i = (i + 1) & mask {
		if slots[i] == 0 {
			return -1, &slots[i]
		}
		if slot := slots[i] ^ tag; slot <= mask && t.At(int32(slot-1)).Node == *v {
			return int32(slot - 1), nil
		}
	}
}

// Find returns the id of v, or -1 if v has none. Any number of goroutines may
// call it at once, unless a call to Check was cancelled.
func (t *Table[T, V]) Find(v T) int32 {
	if t.indexOf != nil {
		if id := t.IDAt(t.indexOf(v)); id >= 0 && t.At(id).Node == v {
			return id
		}
	}
	if len(t.slots.slots) == 0 {
		return -1
	}
	if t.slots.unfiled > 0 {
		t.rehash(t.slots.unfiled)
	}
	id, _ := t.probe(&v, hash(t.layout, &v))
	return id
}

// Check returns ctx.Err(). Rehashing a large table takes far longer than a
// cancelled caller will wait, so Check also does that ahead of need, in steps.
// Call it at least once for every few hundred nodes added.
func (t *Table[T, V]) Check(ctx context.Context) error {
	if t.slots.unfiled == 0 && t.slots.crowded(t.Len()) {
		t.slots.grow(t.Len(), 0)
	}
	for t.slots.unfiled > 0 && ctx.Err() == nil {
		t.rehash(min(t.slots.unfiled, rehashStep))
	}
	return ctx.Err()
}

// makeRoom readies the slots for n more nodes.
func (t *Table[T, V]) makeRoom(n int) {
	if t.layout == nil {
		t.layout = layoutOf[T]()
	}
	if t.Len()+n > t.slots.room {
		t.slots.grow(t.Len(), n)
	}
	if t.slots.unfiled > 0 {
		t.rehash(t.slots.unfiled)
	}
}

// rehash gives slots to n of the nodes that await one.
func (t *Table[T, V]) rehash(n int32) {
	var buf [batchLen]uint64
	end := t.slots.unfiled
	t.slots.unfiled -= n
	for id := end - n; id < end; {
		entries := t.entries.Run(id, min(end-id, batchLen))
		hashes := buf[:len(entries)]
		if t.layout.plain {
			t.layout.hashAll(nodeBytes(entries), sizeOf(&entries[0]), hashes)
		} else {
			for i := range entries {
				hashes[i] = hashValue(t.layout, entries[i].Node)
			}
		}
		t.slots.insert(hashes, id)
		id += int32(len(entries))
	}
}

// Reset empties the table and keeps its memory and its index. It takes time in
// proportion to the nodes held, however many were held before.
func (t *Table[T, V]) Reset() {
	t.slots.reset(t.Len())
	t.entries.Truncate(0)
	t.indexed.Reset()
	t.indirect = 0
}

// Bytes returns the memory that the table holds.
func (t *Table[T, V]) Bytes() int64 {
	n := t.entries.Bytes() + t.slots.bytes(t.Len()) + t.indexed.Bytes() + t.indirect
	if t.layout != nil && t.layout.plain {
		n += int64(t.Len()) * t.layout.pointees
	}
	return n
}

// SizesVary reports whether some nodes can hold more memory than others.
func (t *Table[T, V]) SizesVary() bool { return t.layout == nil || t.layout.varies() }

// MustEqualItself panics if v holds a NaN, which no search could find again.
func MustEqualItself[T comparable](v T) {
	if same := v; v != same {
		panic(fmt.Sprintf("graph: node %v is not equal to itself; keep NaN out of nodes", v))
	}
}
