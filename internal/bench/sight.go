package main

import (
	"codeberg.org/anaseto/gruid"
	"codeberg.org/anaseto/gruid/rl"

	"github.com/frontier/frontier/grid"
)

const sightRadius = 30

// sightWorkload counts the cells in view from the start of each query.
func sightWorkload(s fieldSource, group string) workload {
	return workload{name: "Field of view on " + s.name, group: group, contenders: func(scale int) []contender {
		return []contender{s.by("frontier", scale, shadowCaster), s.by("gruid", scale, gruidShadowCaster)}
	}}
}

//go:noinline
func shadowCaster(f field) func(from, _ grid.Point) float64 {
	bounds := f.open.Bounds()
	opaque := func(p grid.Point) bool {
		open, _ := f.open.Get(p)
		return !open
	}
	return func(from, _ grid.Point) float64 {
		seen := 0
		for p := range grid.FieldOfView(from, sightRadius, opaque) {
			if p.In(bounds) {
				seen++
			}
		}
		return float64(seen)
	}
}

// gruid clears its whole range on each call, so it is given only the square
// around the viewer. It sees all of that square, which is then cut to a circle.
//
//go:noinline
func gruidShadowCaster(f field) func(from, _ grid.Point) float64 {
	m, _ := newGruid(f)
	whole, open := gruid.NewRange(0, 0, m.width, m.height), m.open
	view := rl.NewFOV(gruid.NewRange(0, 0, 2*sightRadius+1, 2*sightRadius+1))
	return func(from, _ grid.Point) float64 {
		view.SetRange(gruid.NewRange(from.X-sightRadius, from.Y-sightRadius, from.X+sightRadius+1, from.Y+sightRadius+1).Intersect(whole))
		seen := 0
		for _, p := range view.SSCVisionMap(gruid.Point(from), sightRadius, open, true) {
			if dx, dy := p.X-from.X, p.Y-from.Y; dx*dx+dy*dy <= sightRadius*sightRadius {
				seen++
			}
		}
		return float64(seen)
	}
}
