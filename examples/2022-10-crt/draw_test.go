package main

import (
	"strings"
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

// X stays at 1, which lights three columns. They spell nothing, so the screen is printed twice.
func TestShow(t *testing.T) {
	screen := strings.Repeat("###"+strings.Repeat(".", width-3)+"\n", height)
	clitest.Solves(t, puzzle, "noop", "part 1: 720\npart 2:\n"+screen+screen, "-show")
}
