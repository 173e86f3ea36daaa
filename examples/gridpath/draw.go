package main

import (
	"context"
	"fmt"
	"io"

	"github.com/frontier/frontier/examples/internal/picture"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/movingai"
	"github.com/frontier/frontier/grid/render"
)

// draw finds one route and draws it: in the image file if there is one, and otherwise as text.
func (w world) draw(ctx context.Context, out io.Writer, start, goal grid.Point, image picture.File) error {
	routes := w.routesFrom(start)
	path, err := routes.Find(ctx, start, goal)
	if err != nil {
		return err
	}
	waypoints := routes.Smooth(path.Nodes)

	land := render.Styled(w.terrain.All(), look)
	from := render.Marks(render.Style{Rune: 'A', Color: render.White}, start)
	to := render.Marks(render.Style{Rune: 'B', Color: render.Vermilion}, goal)
	last, err := image.Save(func(frame func(*render.Picture)) error {
		for i := range path.Nodes {
			frame(render.New(land, render.Path(path.Nodes[:i+1], render.Yellow), from, to))
			if err := ctx.Err(); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && image == "" {
		err = last.WriteText(out)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%v to %v: length %.5f, cells %d, waypoints %d\n", start, goal, path.Cost, len(path.Nodes), len(waypoints))
	return nil
}

// look keeps the terrain dark, so that the route stands out.
func look(t movingai.Terrain) render.Style {
	switch t {
	case 'W':
		return render.Style{Rune: '~', Color: 0x1b4f7e}
	case 'S':
		return render.Style{Rune: ',', Color: 0x7d7a55}
	case 'T':
		return render.Style{Rune: 'T', Color: 0x16402e}
	case '@', 'O':
		return render.Style{Rune: '#', Color: 0xb4b9c4}
	}
	return render.Style{Rune: '.', Color: 0x44704a}
}
