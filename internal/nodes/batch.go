package nodes

// Interning many nodes at once is much faster than one by one. The loops make
// no calls, so their state stays in registers. And a large table spends its
// time waiting for memory, where a branch on what was loaded stops the
// processor from starting on the next node; so a first pass loads the slots
// with no such branch, and the waits overlap.

import (
	"github.com/frontier/frontier/internal/paged"
)

// batchLen nodes' slots and entries stay in the fastest cache between passes.
const batchLen = 256

// A table of up to cachedLen nodes is in the cache without being loaded ahead.
const cachedLen = 1 << 13

// intern gives an id to the end of each edge gathered, in order, and leaves
// the edges in x.edges.
func (x *Explorer[T, C, V]) intern() {
	if x.stored != nil { // list has done it
		return
	}
	found := x.found
	x.edges = extend(x.edges[:0], len(found))
	if x.indexOf != nil {
		x.internIndexed(found, x.edges)
		return
	}
	for edges := x.edges; len(found) > 0; {
		n := min(len(found), batchLen)
		x.internHashed(found[:n], edges[:n])
		found, edges = found[n:], edges[n:]
	}
}

func (x *Explorer[T, C, V]) internHashed(found []Entry[T, C], edges []Edge[C]) {
	x.entries.Reserve(len(found))
	if x.Len()+len(found) > x.room || x.unfiled > 0 {
		x.makeRoom(len(found))
	}
	x.hashes = extend(x.hashes[:0], len(found))
	hashes, edges := x.hashes[:len(found)], edges[:len(found)]
	hashAll(x.layout, found, hashes)
	if x.Len() > cachedLen {
		x.warmHashed(hashes)
	}
	slots, shift, mask := x.slots, x.shift&63, uint32(len(x.slots)-1)
	pages, next := x.entries.Pages(), uint32(x.Len())
	for j, h := range hashes {
		f := &found[j]
		tag, id := uint32(h)&^mask, next
		for i := uint32(h >> shift); ; i = (i + 1) & mask {
			slot := slots[i]
			if slot == 0 {
				pages[id>>paged.Bits][id&paged.Mask] = Entry[T, V]{Node: f.Node}
				next++
				slots[i] = tag | next
				break
			}
			if slot = slot ^ tag - 1; slot < mask && pages[slot>>paged.Bits][slot&paged.Mask].Node == f.Node {
				id = slot
				break
			}
		}
		edges[j] = Edge[C]{int32(id), f.Value}
	}
	seen := x.Len()
	x.entries.Took(int(next) - seen)
	for ; !x.layout.plain && seen < x.Len(); seen++ {
		x.admit(&x.At(int32(seen)).Node)
	}
}

func (x *Explorer[T, C, V]) warmHashed(hashes []uint64) {
	slots, shift := x.slots, x.shift&63
	var sink uint32
	for _, h := range hashes {
		sink += slots[h>>shift]
	}
	x.sink = byte(sink)
}

func (x *Explorer[T, C, V]) internIndexed(found []Entry[T, C], edges []Edge[C]) {
	edges = edges[:len(found)]
	for j := range found {
		f := &found[j]
		i := x.indexOf(f.Node)
		id := x.IDAt(i)
		if id < 0 || x.At(id).Node != f.Node {
			id = x.InternAt(f.Node, i)
		}
		edges[j] = Edge[C]{id, f.Value}
	}
}

// extend lengthens s by n elements, whatever they hold.
func extend[E any](s []E, n int) []E {
	if n > cap(s)-len(s) {
		return append(s, make([]E, n)...)
	}
	return s[:len(s)+n]
}
