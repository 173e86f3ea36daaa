package search

import "testing"

// LowerFixedBudget sets the memory of the searches that have no MaxNodes, until the test ends.
func LowerFixedBudget(tb testing.TB, bytes int64) {
	old := fixedBudget
	fixedBudget = bytes
	tb.Cleanup(func() { fixedBudget = old })
}
