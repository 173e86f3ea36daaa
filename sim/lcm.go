package sim

import (
	"fmt"
	"slices"

	"golang.org/x/exp/constraints"

	"github.com/frontier/frontier/graph"
)

// LCM returns the least common multiple of its arguments: the period of a world
// whose parts have those periods. Signs are ignored. It is 1 for no arguments
// and 0 if any is 0. A result that does not fit in N is [graph.ErrOverflow].
func LCM[N constraints.Integer](ns ...N) (N, error) {
	if slices.Contains(ns, 0) {
		return 0, nil
	}
	lcm := N(1)
	for _, n := range ns {
		factor := n / gcd(lcm, n)
		if factor < 0 {
			factor = -factor // still negative for the least N, which cannot fit
		}
		next := lcm * factor
		if next <= 0 || next/factor != lcm {
			return 0, fmt.Errorf("sim: the least common multiple of %d and %d: %w", lcm, n, graph.ErrOverflow)
		}
		lcm = next
	}
	return lcm, nil
}

// gcd returns the greatest common divisor, or its negative.
func gcd[N constraints.Integer](a, b N) N {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
