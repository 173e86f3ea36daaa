package cch

import "math"

// A weight is a cost as internal/cost.Key gives it: an integer, or the bits of a
// float64. Both kinds compare as integers, so only adding tells them apart.
type weight = uint64

// infinite is the weight of a path that is not there, and of every sum that is
// too large. It has the bits of +Inf and is just under 2⁶³, so the sum of two
// weights never wraps.
const infinite weight = 0x7FF << 52

// A kind says how weights add. The inner loops are compiled once for each.
type kind interface{ uint64 | float64 }

// add returns a+b, which may be above infinite.
func add[K kind](a, b weight) weight {
	if K(1)/2 != 0 {
		return math.Float64bits(math.Float64frombits(a) + math.Float64frombits(b))
	}
	return a + b
}
