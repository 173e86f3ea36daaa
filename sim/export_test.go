package sim

import "testing"

// SetBudget lowers the memory that a history may hold, for one test.
func SetBudget(tb testing.TB, bytes int64) {
	old := budget
	budget = bytes
	tb.Cleanup(func() { budget = old })
}

// Slots returns how many events s has made room for.
func (s *Scheduler[T, E]) Slots() int { return s.slots.Len() }

// SetNearLen makes even a short queue of events use bins, for one test.
func SetNearLen(tb testing.TB, n int) {
	old := nearLen
	nearLen = n
	tb.Cleanup(func() { nearLen = old })
}
