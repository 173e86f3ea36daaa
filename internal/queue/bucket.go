package queue

// A chunk is short, as most buckets hold little, and each that is in use has one.
const chunkLen = 16

type chunk struct {
	next  *chunk
	items [chunkLen]Item
}

// A bucket is a first-in, first-out list of items. It is almost as fast as a
// slice, but never copies itself, and the memory that it gives up serves any other.
// The zero value is empty.
type bucket struct {
	head, tail *chunk
	read       uint32 // the items of head that have left
	room       uint32 // for more in tail
	notLeast   uint64 // the complement of the least key
}

// add puts an item at the end. There must be room.
func (b *bucket) add(item Item) {
	b.tail.items[-b.room%chunkLen] = item
	b.room--
	b.notLeast = max(b.notLeast, ^item.Key)
}

func (b *bucket) first() Item { return b.head.items[b.read%chunkLen] }

// headItems returns the items of the first chunk.
func (b *bucket) headItems() []Item {
	if b.head == b.tail {
		return b.head.items[b.read : chunkLen-b.room]
	}
	return b.head.items[b.read:]
}

// grow makes room, when there is none.
func (b *bucket) grow(pool *chunkPool) {
	c := pool.get()
	if b.head == nil {
		b.head = c
	} else {
		b.tail.next = c
	}
	b.tail, b.room = c, chunkLen
}

// dropHead gives up the first chunk.
func (b *bucket) dropHead(pool *chunkPool) {
	c := b.head
	b.head, b.read = c.next, 0
	c.next, pool.free = pool.free, c
}

// A chunkPool keeps the chunks that no bucket has.
type chunkPool struct {
	free *chunk
	made int
}

func (p *chunkPool) get() *chunk {
	if p.free == nil {
		// Growing by a sixteenth in the end keeps allocations logarithmic and waste small.
		slab := make([]chunk, max(16, min(p.made, 256), p.made/16))
		for i := range slab[1:] {
			slab[i].next = &slab[i+1]
		}
		p.free, p.made = &slab[0], p.made+len(slab)
	}
	c := p.free
	p.free, c.next = c.next, nil
	return c
}

func (p *chunkPool) putAll(b bucket) {
	if b.head != nil {
		b.tail.next, p.free = p.free, b.head
	}
}
