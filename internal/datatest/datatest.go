// Package datatest gates the tests that a plain "go test" leaves out: those
// that read other people's data, and those that are slow.
package datatest

import (
	"os"
	"path/filepath"
	"testing"
)

// Path joins elem to the folder that FRONTIER_DATA names.
// It skips the test when the variable is unset.
func Path(tb testing.TB, elem ...string) string {
	tb.Helper()
	root := os.Getenv("FRONTIER_DATA")
	if root == "" {
		tb.Skip("FRONTIER_DATA is not set: skipping a test on outside data")
	}
	return filepath.Join(root, filepath.Join(elem...))
}

// Slow skips the test unless FRONTIER_SLOW is set.
func Slow(tb testing.TB) {
	tb.Helper()
	if os.Getenv("FRONTIER_SLOW") == "" {
		tb.Skip("FRONTIER_SLOW is not set: skipping a test that needs gigabytes or many seconds")
	}
}
