package main

import (
	"context"
	"slices"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
)

// draw shows the heights of the visible trees, and an X on the one with the best view.
func draw(_ context.Context, f *forest) (*render.Picture, error) {
	styles := grid.New[render.Style](f.Width(), f.Height())
	for p, seen := range visible(f).All() {
		if height := f.At(p); seen {
			styles.Set(p, render.Style{Rune: '0' + rune(height), Color: render.Ramp(float64(height) / 9)})
		}
	}
	score := scores(f)
	best, _ := grid.Find(score, slices.Max(score.Cells()))
	return render.New(
		render.Styled(styles.All(), func(s render.Style) render.Style { return s }),
		render.Marks(render.Style{Rune: 'X', Color: render.Vermilion}, best),
	), nil
}
