package main

import (
	"context"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
	"github.com/frontier/frontier/sim"
)

// draw shows part 2 a step at a time. The tail's trail grows lighter as it gets newer.
func draw(ctx context.Context, moves []move, frame func(*render.Picture)) error {
	rope := make(sim.Rope, 10)
	var trail grid.Sparse[int32] // how many cells were visited before each
	trail.Set(rope[9], 0)
	pic := render.New(
		render.Styled(trail.All(), func(age int32) render.Style {
			return render.Style{Rune: '#', Color: render.Ramp(float64(age) / float64(trail.Len()))}
		}),
		render.Path(rope, render.White),
		render.Marks(render.Style{Rune: 'o'}, rope...),
		render.Marks(render.Style{Rune: 'T', Color: render.SkyBlue}, rope[9:]...),
		render.Marks(render.Style{Rune: 'H', Color: render.Vermilion}, rope[:1]...),
	)
	frame(pic)
	for _, m := range moves {
		for range m.steps {
			if err := ctx.Err(); err != nil {
				return err
			}
			if rope.Pull(m.dir); !trail.Has(rope[9]) {
				trail.Set(rope[9], int32(trail.Len()))
			}
			frame(pic)
		}
	}
	return nil
}
