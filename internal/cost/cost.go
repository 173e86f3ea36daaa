// Package cost does checked arithmetic on any cost type.
package cost

import (
	"errors"
	"fmt"
	"math"

	"golang.org/x/exp/constraints"
)

// Number is the type set of graph.Cost.
type Number interface {
	constraints.Integer | constraints.Float
}

// Package graph exports these as ErrCost and ErrOverflow.
var (
	ErrBad      = errors.New("graph: bad cost")
	ErrOverflow = errors.New("graph: sum overflows its type")
)

// IsFloat reports whether C is a floating-point type. It compiles to a constant.
func IsFloat[C Number]() bool { return C(1)/2 != 0 }

// Valid reports whether c is neither negative nor NaN.
func Valid[C Number](c C) bool { return c >= 0 }

// Absent reports whether c is +Inf, the cost of an edge that is not there.
func Absent[C Number](c C) bool { return C(1)/2 != 0 && float64(c) > math.MaxFloat64 }

// Finite reports whether c is neither infinite nor NaN.
func Finite[C Number](c C) bool { return C(1)/2 == 0 || math.Abs(float64(c)) <= math.MaxFloat64 }

// Add returns a+b, and whether it fits C. Neither may be negative.
func Add[C Number](a, b C) (C, bool) {
	sum := a + b
	if C(1)/2 != 0 {
		return sum, float64(sum) <= math.MaxFloat64
	}
	return sum, sum >= a
}

// AddSigned is Add for operands of either sign.
func AddSigned[C Number](a, b C) (C, bool) {
	sum := a + b
	if IsFloat[C]() {
		return sum, Finite(sum)
	}
	return sum, (sum >= a) == (b >= 0)
}

// Key maps a valid cost to an integer that sorts as the cost does.
func Key[C Number](c C) uint64 {
	if C(1)/2 != 0 {
		return math.Float64bits(float64(c)) &^ (1 << 63) // -0 is 0
	}
	return uint64(c)
}

// SignedKey is Key for a cost of either sign.
func SignedKey[C Number](c C) uint64 {
	const middle = 1 << 63
	switch unsigned := C(0)-1 > 0; {
	case unsigned:
		return Key(c)
	case IsFloat[C]() && c < 0:
		return middle - Key(-c)
	}
	return middle + Key(c) // a negative integer wraps to below the middle
}

// OverflowError returns ErrOverflow with what did not fit C.
func OverflowError[C Number](what string) error {
	return fmt.Errorf("%w: %s; use a wider cost type than %T", ErrOverflow, what, C(0))
}

// EdgeError returns ErrBad with the edge that has the cost.
func EdgeError[T any, C Number](from, to T, c C) error {
	return fmt.Errorf("%w: the edge from %v to %v costs %v", ErrBad, from, to, c)
}

// EstimateError returns ErrBad with the node that has the estimate.
func EstimateError[T any, C Number](v T, c C) error {
	return fmt.Errorf("%w: the estimate at %v is %v", ErrBad, v, c)
}
