package main

import (
	"math"
	"testing"
)

func TestAgree(t *testing.T) {
	for _, c := range []struct {
		a, b answer
		want bool
	}{
		{answer{1, 2}, answer{1, 2}, true},
		{answer{1}, answer{1, 2}, true},
		{answer{1.414214}, answer{math.Sqrt2}, true},
		{answer{1e11}, answer{1e11 + 1}, false},
		{answer{1, 2.5}, answer{1, 2.501}, false},
		{answer{math.NaN()}, answer{1}, false},
		{answer{1.5}, answer{math.Inf(1)}, false},
		{nil, answer{1}, false},
	} {
		if got := agree(c.a, c.b); got != c.want {
			t.Errorf("agree(%v, %v) = %t", c.a, c.b, got)
		}
	}
}

// The slowest rivals and the data are left to the command itself.
func TestContendersAgree(t *testing.T) {
	dataDir = ""
	for _, w := range workloads() {
		var want answer
		for i, c := range w.contenders(1) {
			if c.slow || c.name == "dominikbraun" {
				continue
			}
			if got := c.setup()(); i == 0 {
				want = got
			} else if !agree(got, want) {
				t.Errorf("%s: %s answers %v, and frontier %v", w.name, c.name, got, want)
			}
		}
	}
}
