package graphtest

import (
	"runtime/debug"
	"slices"
	"testing"
)

// SkipIfRace skips a test that counts allocations through a sync.Pool,
// which the race detector empties at random.
func SkipIfRace(tb testing.TB) {
	tb.Helper()
	info, ok := debug.ReadBuildInfo()
	if ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		tb.Skip("the race detector changes allocation counts")
	}
}
