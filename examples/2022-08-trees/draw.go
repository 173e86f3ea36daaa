package main

import (
	"context"
	"slices"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
)

// draw shows the heights of the visible trees, and an X on the one with the best view.
func draw(_ context.Context, f *forest) (*render.Picture, error) {
	seen := visible(f)
	trees := func(yield func(grid.Point, render.Style) bool) {
		for p, height := range f.All() {
			var style render.Style
			if seen.At(p) {
				style = render.Style{Rune: '0' + rune(height), Color: render.Ramp(float64(height) / 9)}
			}
			if !yield(p, style) {
				return
			}
		}
	}
	score := scores(f)
	best, _ := grid.Find(score, slices.Max(score.Cells()))
	return render.New(
		render.Styled(trees, func(s render.Style) render.Style { return s }),
		render.Marks(render.Style{Rune: 'X', Color: render.Vermilion}, best),
	), nil
}
