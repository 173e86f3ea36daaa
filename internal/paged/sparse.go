package paged

import "github.com/frontier/frontier/internal/memory"

// A page of a Sparse is short, as a search of a wide grid uses little of each row.
const (
	sparseBits    = 5
	sparsePageLen = 1 << sparseBits
)

// A Sparse is an array of E, indexed from 0 to 2³¹-1, that has memory only for
// the pages in use. So a short search of a large graph is cheap, and a long one
// runs on what is almost a flat array. The zero value is empty.
// It must not be copied after use.
type Sparse[E any] struct {
	// window[i] is page first+i, or nil. It spans just the pages in use, with room to grow.
	window []*[sparsePageLen]E
	first  int32
	// pool is every page allocated. The first inUse of them are in the window.
	pool  []pooledPage[E]
	inUse int

	firstWindow [1]*[sparsePageLen]E
	firstPool   [1]pooledPage[E]
}

type pooledPage[E any] struct {
	page   *[sparsePageLen]E
	number int32
}

// Get returns the address of element i, or nil if no Make has come near it.
func (s *Sparse[E]) Get(i int32) *E {
	if at := uint(uint32(i>>sparseBits - s.first)); at < uint(len(s.window)) {
		if page := s.window[at]; page != nil {
			return &page[i&(sparsePageLen-1)]
		}
	}
	return nil
}

// At returns the address of an element that Make has returned before.
func (s *Sparse[E]) At(i int32) *E {
	return &s.window[uint32(i>>sparseBits-s.first)][i&(sparsePageLen-1)]
}

// Make returns the address of element i, which is zero until it is written.
// It is too large to be inlined, so a tight loop tries Get first.
func (s *Sparse[E]) Make(i int32) *E {
	if e := s.Get(i); e != nil {
		return e
	}
	number := i >> sparseBits
	if uint(number-s.first) >= uint(len(s.window)) {
		s.widen(number)
	}
	if s.inUse == len(s.pool) {
		s.allocate()
	} else if s.pool[s.inUse].number != neverUsed {
		*s.pool[s.inUse].page = [sparsePageLen]E{}
	}
	s.pool[s.inUse].number = number
	s.window[number-s.first] = s.pool[s.inUse].page
	s.inUse++
	return s.At(i)
}

const neverUsed = -1

// widen makes the window span the given page too.
func (s *Sparse[E]) widen(number int32) {
	if s.window == nil {
		s.window, s.pool = s.firstWindow[:], s.firstPool[:0]
	}
	old, oldFirst := s.window, s.first
	if s.inUse == 0 {
		s.first = max(number-int32(len(old)/2), 0)
		return
	}
	// Adding the old length again keeps the copying in proportion, and adding
	// more while that is short saves allocations.
	end, spare := oldFirst+int32(len(old)), int32(max(len(old), min(7*len(old), 256)))
	if number < oldFirst {
		s.first = max(number-spare, 0)
	} else {
		end = number + 1 + spare
	}
	s.window = make([]*[sparsePageLen]E, end-s.first)
	copy(s.window[oldFirst-s.first:], old)
}

// allocate adds pages to the pool: twice as many while they are few, and then
// a sixteenth more, which keeps allocations logarithmic and waste small.
func (s *Sparse[E]) allocate() {
	few := int(192 << 10 / max(1, memory.Of[[sparsePageLen]E](1)))
	slab := make([][sparsePageLen]E, max(1, min(len(s.pool), few), len(s.pool)/16))
	if need := len(s.pool) + len(slab); need > cap(s.pool) {
		s.pool = append(make([]pooledPage[E], 0, need+need/2+8), s.pool...)
	}
	for i := range slab {
		s.pool = append(s.pool, pooledPage[E]{&slab[i], neverUsed})
	}
}

// Reset makes every element zero, and keeps the memory. It takes time in
// proportion to the pages in use.
func (s *Sparse[E]) Reset() {
	for _, p := range s.pool[:s.inUse] {
		s.window[p.number-s.first] = nil
	}
	s.inUse = 0
}

// Bytes returns the memory of the pages in use.
func (s *Sparse[E]) Bytes() int64 {
	return memory.Of[[sparsePageLen]E](s.inUse) + memory.Of[pooledPage[E]](2*s.inUse) // with their share of the window
}
