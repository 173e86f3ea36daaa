package main

import (
	"context"

	"github.com/frontier/frontier/grid/render"
)

// draw shows the screen, whether or not it spells anything.
func draw(_ context.Context, program []instruction) (*render.Picture, error) {
	glow := map[rune]render.Color{'#': render.Green}
	return render.New(render.Styled(part2(program).All(), func(pixel rune) render.Style {
		return render.Style{Rune: pixel, Color: glow[pixel]}
	})), nil
}
