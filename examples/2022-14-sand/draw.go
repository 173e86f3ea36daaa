package main

import (
	"context"
	"flag"
	"io"

	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
	"github.com/frontier/frontier/sim"
)

const (
	margin = 4  // cells shown around the sand
	frames = 90 // of an animation
)

// drawing declares the flags that ask for a picture, and returns what draws it.
func drawing(flags *flag.FlagSet) func(context.Context, io.Writer, cave) error {
	floor := flags.Bool("floor", false, "with -show or -image, draw part 2 and its floor")
	return picture.ShowAndImage(flags, "the sand of part 1", func(ctx context.Context, c cave, frame func(*render.Picture)) error {
		return draw(ctx, c, *floor, frame)
	})
}

// draw shows the cave filling up. Later grains are lighter.
func draw(ctx context.Context, c cave, floor bool, frame func(*render.Picture)) error {
	pile := func() *sim.Pile {
		p := c.pile()
		if floor {
			p.SetFloor(c.floor)
		}
		return p
	}
	// A first pouring finds how much there will be to show.
	total, view := 0, grid.Span(source)
	err := eachGrain(ctx, pile(), func(p grid.Point) { total, view = total+1, view.Union(grid.Span(p)) })
	if err != nil {
		return err
	}
	view = view.Inset(-margin)

	var rock grid.Sparse[float32] // the sand's type, so that only one is compiled
	falling := pile()
	for p := range view.Points() {
		if falling.Blocked(p) && p.Y <= c.floor {
			rock.Set(p, 1)
		}
	}
	var sand grid.Sparse[float32] // when each grain fell, from 0 to 1
	pic := render.New(
		render.Styled(sand.All(), func(t float32) render.Style {
			// The darkest would vanish. The conversion keeps arm64 from fusing the product.
			return render.Style{Rune: 'o', Color: render.Ramp(0.15 + float64(0.85*float64(t)))}
		}),
		render.Styled(rock.All(), func(float32) render.Style { return render.Style{Rune: '#', Color: render.Gray} }),
		render.Marks(render.Style{Rune: '+', Color: render.White}, source),
	)
	pic.View = view
	err = eachGrain(ctx, falling, func(p grid.Point) {
		if sand.Len()%(total/frames+1) == 0 {
			frame(pic)
		}
		sand.Set(p, float32(sand.Len())/float32(total))
	})
	frame(pic)
	return err
}

func eachGrain(ctx context.Context, pile *sim.Pile, visit func(rest grid.Point)) error {
	for rest, ok := pile.Drop(); ok && ctx.Err() == nil; rest, ok = pile.Drop() {
		visit(rest)
	}
	return ctx.Err()
}
