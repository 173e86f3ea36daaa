package main

import (
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestShow(t *testing.T) {
	clitest.Solves(t, puzzle, "22222\n21512\n22222", clitest.Answers(13, 4)+"22222\n2.X.2\n22222\n", "-show")
}
