package paged

import "testing"

func TestSlice(t *testing.T) {
	const n = 40 * pageLen
	var s Slice[int]
	for round := range 2 {
		for i := range n {
			s.Push(i + round)
		}
		for i := n - 1; i >= n/2; i-- {
			if got, front := s.Pop(), *s.At(int32(n - 1 - i)); got != i+round || front != n-1-i+round || s.Len() != i {
				t.Fatalf("element %d: popped %d with %d at the front and %d left", i, got, front, s.Len())
			}
		}
		s.Truncate(0)
	}
	if s.cap > n+n/8 {
		t.Errorf("capacity %d for %d elements", s.cap, n)
	}
}
