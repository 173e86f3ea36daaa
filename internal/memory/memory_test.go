package memory

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func TestInnermostLimitHolds(t *testing.T) {
	outer := WithLimit(t.Context(), 100)
	for bytes, want := range map[int64]int64{5: 5, 1 << 40: 1 << 40, 0: DefaultLimit, -1: math.MaxInt64} {
		if got := NewMeter(WithLimit(outer, bytes)).Limit(); got != want {
			t.Errorf("a limit of %d inside one of 100 is %d, want %d", bytes, got, want)
		}
	}
	if m := NewMeter(t.Context()); !m.IsDefault() || m.Exceeded(512<<20) || !m.Exceeded(2<<30+1) {
		t.Errorf("the default is %d", m.Limit())
	}
}

func TestErrorNamesTheLimit(t *testing.T) {
	for bytes, want := range map[int64]string{100: "100 bytes", 1536: "1.5 KiB", 1 << 20: "1 MiB", 2 << 30: "2 GiB"} {
		m := NewMeter(WithLimit(t.Context(), bytes))
		if err := m.Check(bytes, "do less"); err != nil {
			t.Errorf("at the limit: %v", err)
		}
		if err := m.Check(bytes+1, "do less"); !errors.Is(err, ErrLimit) || !strings.Contains(err.Error(), want+" of memory is needed; do less") {
			t.Errorf("past %s: %v", want, err)
		}
	}
}

func TestSizes(t *testing.T) {
	if of, slice := Of[[3]int32](5), Slice(make([]int16, 1, 7)); of != 60 || slice != 14 {
		t.Errorf("got %d and %d, want 60 and 14", of, slice)
	}
}
