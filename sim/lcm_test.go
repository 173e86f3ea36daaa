package sim_test

import (
	"errors"
	"math"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/sim"
)

func checkEveryPair[N int8 | uint8](t *testing.T, least, most int) {
	for a := least; a <= most; a++ {
		for b := least; b <= most; b++ {
			want, wantErr := 0, error(nil)
			if a != 0 && b != 0 {
				for want = max(a, -a); want%b != 0 && want <= most; {
					want += max(a, -a)
				}
			}
			if want > most {
				want, wantErr = 0, graph.ErrOverflow
			}
			if got, err := sim.LCM(N(a), N(b)); int(got) != want || !errors.Is(err, wantErr) {
				t.Fatalf("LCM(%d, %d) = %d, %v, want %d, %v", a, b, got, err, want, wantErr)
			}
		}
	}
}

func TestLCM(t *testing.T) {
	checkEveryPair[int8](t, math.MinInt8, math.MaxInt8)
	checkEveryPair[uint8](t, 0, math.MaxUint8)
	if got, err := sim.LCM[int](); got != 1 || err != nil {
		t.Errorf("of nothing: got %d, %v, want 1", got, err)
	}
	if got, err := sim.LCM[int8](100, 99, 0); got != 0 || err != nil {
		t.Errorf("with a 0 after an overflow: got %d, %v, want 0", got, err)
	}
}
