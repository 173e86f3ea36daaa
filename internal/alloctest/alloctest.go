// Package alloctest counts allocations in tests.
package alloctest

import (
	"runtime/debug"
	"slices"
	"testing"
)

// PerRun is testing.AllocsPerRun with the garbage collector off. The count is
// of the whole process, and a collection that starts meanwhile adds to it.
func PerRun(runs int, f func()) float64 {
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	return testing.AllocsPerRun(runs, f)
}

// SkipIfRace skips a test that counts allocations through a sync.Pool,
// which the race detector empties at random.
func SkipIfRace(tb testing.TB) {
	tb.Helper()
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		tb.Skip("the race detector changes allocation counts")
	}
}
