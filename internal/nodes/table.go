// Package nodes gives nodes integer ids, so that algorithms can run on slices.
//
// A [Table] numbers nodes 0, 1, 2 in the order first seen and keeps a value
// beside each. An [Explorer] is a table that also reads a graph, and returns a
// node's edges as ids. Hashed, indexed and stored graphs differ only in how a
// node finds its id, so every algorithm gives the same result on all three.
//
// Generic code is compiled in the package that instantiates it, and there the
// compiler can inline a plain function of this package only if some package
// between the two has inlined it too. So the packages that wrap these types
// each instantiate them once, which is worth up to a fifth of a search's time.
package nodes

import (
	"fmt"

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
	entries  paged.Slice[Entry[T, V]]
	slots    []uint32 // a power of two long, or empty until a node is hashed
	shift    uint8    // takes a hash to its slot
	room     int      // hashing a node at this length or beyond needs more slots
	soon     int      // at this length Check makes more slots; 0: never
	unfiled  int32    // entries below this id await a slot: growth was interrupted
	layout   *layout
	indirect int64 // bytes outside the nodes, unless they are plain
	sink     byte  // keeps the compiler from dropping loads that only fill the cache

	indexOf func(T) int // nil unless index is in use
	index   index
}

// Len returns the number of nodes.
func (t *Table[T, V]) Len() int { return t.entries.Len() }

// At returns the entry with the given id.
// The pointer is good until a node is next added.
func (t *Table[T, V]) At(id int32) *Entry[T, V] { return t.entries.At(id) }

// Intern returns the id of v, adding v with a zero value if it is new.
// It panics if v is unequal to itself.
func (t *Table[T, V]) Intern(v T) (id int32, added bool) {
	if t.layout == nil {
		t.layout = layoutOf[T]()
	}
	n := t.Len()
	if t.indexOf != nil {
		id = t.InternAt(v, t.indexOf(v))
	} else {
		id = t.internByHash(&v)
	}
	return id, int(id) == n
}

// InternAt is Intern for a caller that has v's index, on a table that is not new.
func (t *Table[T, V]) InternAt(v T, i int) int32 {
	if uint(i) >= uint(t.index.len) {
		return t.internByHash(&v)
	}
	cell := t.index.cell(int32(i))
	if cell == nil {
		cell = t.index.newCell(int32(i))
	}
	id := *cell - t.index.base - 1
	if id >= 0 {
		if t.At(id).Node != v { // two nodes share the index, and the later is hashed
			return t.internByHash(&v)
		}
		return id
	}
	if !t.layout.plain {
		t.admit(&v)
	}
	t.entries.Reserve(1)
	*t.entries.Take() = Entry[T, V]{Node: v}
	*cell = t.index.base + int32(t.Len())
	return int32(t.Len() - 1)
}

func (t *Table[T, V]) internByHash(v *T) int32 {
	if t.Len() >= t.room || t.unfiled > 0 {
		t.makeRoom(1)
	}
	h := hash(t.layout, v)
	id, slot := t.probe(v, h)
	if id >= 0 {
		return id
	}
	if !t.layout.plain {
		t.admit(v)
	}
	t.entries.Reserve(1)
	*t.entries.Take() = Entry[T, V]{Node: *v}
	*slot = uint32(h)&^uint32(len(t.slots)-1) | uint32(t.Len())
	return int32(t.Len() - 1)
}

// probe returns the id of v, or else -1 and the slot where it belongs.
func (t *Table[T, V]) probe(v *T, h uint64) (int32, *uint32) {
	slots, mask := t.slots, uint32(len(t.slots)-1)
	tag := uint32(h) &^ mask
	for i := uint32(h >> (t.shift & 63)); ; i = (i + 1) & mask {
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
	if id := t.findIndexed(v); id >= 0 || len(t.slots) == 0 {
		return id
	}
	if t.unfiled > 0 {
		t.file(t.unfiled)
	}
	id, _ := t.probe(&v, hash(t.layout, &v))
	return id
}

func (t *Table[T, V]) findIndexed(v T) int32 {
	if t.indexOf != nil {
		if id := t.IDAt(t.indexOf(v)); id >= 0 && t.At(id).Node == v {
			return id
		}
	}
	return -1
}

// IndexFunc returns the table's index function, or nil if it has none.
func (t *Table[T, V]) IndexFunc() func(T) int { return t.indexOf }

// IDAt returns the id of the first node interned with index i, or a negative number.
func (t *Table[T, V]) IDAt(i int) int32 {
	if uint(i) >= uint(t.index.len) {
		return -1
	}
	return t.index.get(int32(i))
}

// Reset empties the table and keeps its memory and its index. It takes time in
// proportion to the nodes held, however many were held before.
func (t *Table[T, V]) Reset() {
	n := t.Len()
	t.entries.Truncate(0)
	t.index.forget(n)
	t.indirect = 0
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

// admit does for a new node what plain ones have no need of.
func (t *Table[T, V]) admit(v *T) {
	MustEqualItself(*v)
	t.indirect += Sizer[T]{t.layout}.Indirect(v)
}

// MustEqualItself panics if v holds a NaN, which no search could find again.
func MustEqualItself[T comparable](v T) {
	if same := v; v != same {
		panic(fmt.Sprintf("graph: node %v is not equal to itself; keep NaN out of nodes", v))
	}
}
