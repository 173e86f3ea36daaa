package main

import (
	"testing"

	"github.com/frontier/frontier/examples/internal/clitest"
)

func TestShow(t *testing.T) {
	clitest.Solves(t, puzzle, sample, clitest.Answers("DDRRRD", 370)+`#################################
#       #       #       #       #
#   S                           #
#   v   #       #       #       #
####v####### ####### ####### ####
#   v   #       #       #       #
#   v                           #
#   v   #       #       #       #
####v####### ####### ####### ####
#   v   #       #       #       #
#   >>>>>>>>>>>>>>>>>>>>>>>>v   #
#       #       #       #   v   #
#### ####### ####### #######v####
#       #       #       #   v   #
#                           V   #
#       #       #       #       #
#################################
`, "-show")
}
