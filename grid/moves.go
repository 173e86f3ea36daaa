package grid

import (
	"fmt"
	"iter"
)

// A Moves is a rule for which steps lead from a cell.
//
// A diagonal step passes between two sides: going UpRight, the cells Up and
// Right of where it starts. A side is free if the straight step to it is allowed.
type Moves uint8

// The rules.
const (
	Four           Moves = iota // straight steps only
	Eight                       // diagonals too, whatever their sides
	EightNoSqueeze              // a diagonal needs one free side
	EightNoCut                  // a diagonal needs both sides free
)

// Dirs yields the four or eight directions of m, in the order of their values.
func (m Moves) Dirs() iter.Seq[Dir] {
	return func(yield func(Dir) bool) {
		for d := range m.count() {
			if !yield(d) {
				return
			}
		}
	}
}

// Neighbors yields the four or eight cells around p on the open plane, in the
// order of [Moves.Dirs]. [Grid.Neighbors] keeps inside a grid.
func (m Moves) Neighbors(p Point) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for d := range m.count() {
			if !yield(p.Step(d)) {
				return
			}
		}
	}
}

// String returns the name of m's constant.
func (m Moves) String() string {
	if m > EightNoCut {
		return fmt.Sprintf("Moves(%d)", uint8(m))
	}
	return [...]string{"Four", "Eight", "EightNoSqueeze", "EightNoCut"}[m]
}

func (m Moves) count() Dir {
	if m == Four {
		return 4
	}
	return 8
}

// diagonals returns the diagonals that m permits, given the free sides.
// Bit d of free is straight direction d; bit i of the result is direction
// UpRight+i, which lies between sides i and i+1.
func (m Moves) diagonals(free uint) uint {
	next := (free>>1 | free<<3) & 0b1111
	switch m {
	case Four:
		return 0
	case Eight:
		return 0b1111
	case EightNoSqueeze:
		return free | next
	}
	return free & next
}

func (m Moves) check() {
	if m > EightNoCut {
		panic(fmt.Sprintf("grid: unknown %v; use Four, Eight, EightNoSqueeze or EightNoCut", m))
	}
}
