package life_test

import (
	"testing"

	"github.com/frontier/frontier/sim/life"
)

func BenchmarkAdvance(b *testing.B) {
	const side = 1024
	for _, c := range []struct {
		name        string
		world       func() *life.World
		generations int64
	}{
		{"soup", func() *life.World { return soup(new(life.World), side) }, 1000},
		{"torus", func() *life.World { return soup(must(life.NewTorus("B3/S23", side, side)), side) }, 1000},
		{"HighLife", func() *life.World { return soup(must(life.New("B36/S23")), side) }, 1000},
		{"DayAndNight", func() *life.World { return soup(must(life.New("B3678/S34678")), side) }, 1000},
		{"Seeds", func() *life.World { return soup(must(life.NewTorus("B2/S", side, side)), side) }, 200},
		{"acorn", func() *life.World { return read(acorn) }, 5206},
		{"gun", func() *life.World { return read(gun) }, 20_000},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				w := c.world()
				b.StartTimer()
				advance(b, w, c.generations)
			}
		})
	}
}
