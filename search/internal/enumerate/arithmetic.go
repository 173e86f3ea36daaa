package enumerate

import "math"

// An Arithmetic adds the keys of costs as their own type would add the costs.
// The key of an integer is its value, and that of a float its bits as a float64.
// No cost is negative, so keys sort as costs do.
type Arithmetic struct {
	FloatBits int    // 32, 64, or 0 for an integer type
	Max       uint64 // the key of the greatest finite cost
}

// A Sum is the key of a path's cost, or the fact that the cost overflows.
type Sum struct {
	Cost     uint64
	Overflow bool
}

// Add returns s with one more edge.
func (a Arithmetic) Add(s Sum, cost uint64) Sum {
	sum := s.Cost + cost
	if a.FloatBits != 0 {
		sum = a.addFloats(s.Cost, cost)
	}
	return Sum{sum, s.Overflow || sum < cost || sum > a.Max}
}

func (a Arithmetic) addFloats(x, y uint64) uint64 {
	if a.FloatBits == 32 {
		return math.Float64bits(float64(float32(math.Float64frombits(x)) + float32(math.Float64frombits(y))))
	}
	return math.Float64bits(math.Float64frombits(x) + math.Float64frombits(y))
}

// leastToReach returns the least sum that comes to target or more when cost is
// added to it, given that enough is such a sum.
func (a Arithmetic) leastToReach(target, cost, enough uint64) uint64 {
	if a.FloatBits == 0 {
		return target - min(cost, target)
	}
	// Rounding makes subtraction inexact, but keeps addition in order.
	low := uint64(0)
	for low < enough {
		if middle := low + (enough-low)/2; a.addFloats(middle, cost) >= target {
			enough = middle
		} else {
			low = middle + 1
		}
	}
	return enough
}
