// Package paged provides a slice that grows a page at a time.
//
// A built-in slice that outgrows its array copies it, which stalls a search
// and briefly needs the memory twice over. Pages never move.
package paged

const (
	pageBits = 12
	pageLen  = 1 << pageBits
	// The first page starts this short and is copied as it grows,
	// so that a small search stays small.
	firstLen = 32
)

// A Slice is a sequence of E. The zero value is empty.
// It must not be copied after use.
type Slice[E any] struct {
	pages    [][]E
	len, cap int
	first    [1][]E // backs pages until there are two
}

// Len returns the number of elements.
func (s *Slice[E]) Len() int { return s.len }

// At returns the address of element i. It is good until the next Extend or Push.
func (s *Slice[E]) At(i int32) *E { return &s.pages[i>>pageBits][i&(pageLen-1)] }

// Extend adds an element and returns its address.
// The element holds whatever Truncate left there.
func (s *Slice[E]) Extend() *E {
	i := s.len
	if i == s.cap {
		s.grow()
	}
	s.len++
	return &s.pages[i>>pageBits][i&(pageLen-1)]
}

// Push adds e at the end.
func (s *Slice[E]) Push(e E) { *s.Extend() = e }

// Pop removes the last element and returns it.
func (s *Slice[E]) Pop() E {
	s.len--
	return *s.At(int32(s.len))
}

// Truncate shortens s to n elements and keeps the memory.
func (s *Slice[E]) Truncate(n int) { s.len = n }

func (s *Slice[E]) grow() {
	if s.cap < pageLen {
		s.cap = min(max(4*s.cap, firstLen), pageLen)
		page := make([]E, s.cap)
		copy(page, s.first[0])
		s.first[0], s.pages = page, s.first[:]
		return
	}
	// Growing by a sixteenth keeps allocations logarithmic and waste small.
	slab := make([]E, (len(s.pages)/16+1)*pageLen)
	s.cap += len(slab)
	for ; len(slab) > 0; slab = slab[pageLen:] {
		s.pages = append(s.pages, slab[:pageLen])
	}
}
