package cost

import (
	"math"
	"testing"
)

func TestAddMatchesWiderArithmetic(t *testing.T) {
	for a := -128; a < 256; a++ {
		for b := -128; b < 256; b++ {
			if a < 128 && b < 128 {
				if _, ok := AddSigned(int8(a), int8(b)); ok != (a+b >= -128 && a+b < 128) {
					t.Fatalf("AddSigned(int8 %d, %d) fits: %t", a, b, ok)
				}
				if _, ok := Add(int8(a), int8(b)); a >= 0 && b >= 0 && ok != (a+b < 128) {
					t.Fatalf("Add(int8 %d, %d) fits: %t", a, b, ok)
				}
			}
			_, ok := Add(uint8(a), uint8(b))
			_, signedOK := AddSigned(uint8(a), uint8(b))
			if a >= 0 && b >= 0 && (ok != (a+b < 256) || signedOK != ok) {
				t.Fatalf("uint8 %d + %d fits: %t and %t", a, b, ok, signedOK)
			}
		}
	}
	if _, ok := Add[float32](math.MaxFloat32, math.MaxFloat32); ok {
		t.Error("an infinite sum fits")
	}
	if _, ok := AddSigned(-math.MaxFloat64, -math.MaxFloat64); ok {
		t.Error("a sum of -Inf fits")
	}
}

func TestKeySortsAsCostsDo(t *testing.T) {
	costs := []float64{0, math.SmallestNonzeroFloat64, 0.5, 1, math.Nextafter(1, 2), math.MaxFloat64}
	for i := 1; i < len(costs); i++ {
		if Key(costs[i-1]) >= Key(costs[i]) {
			t.Errorf("%v does not sort before %v", costs[i-1], costs[i])
		}
	}
	if Key(math.Copysign(0, -1)) != Key(0.0) {
		t.Error("-0 and 0 differ")
	}
}
