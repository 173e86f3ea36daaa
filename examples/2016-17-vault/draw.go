package main

import (
	"context"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
	"github.com/frontier/frontier/hashmaze"
)

// draw shows the shortest route on a plan of the rooms. Where the route
// retraces its steps, the later arrows hide the earlier.
func draw(ctx context.Context, m hashmaze.Maze) (*render.Picture, error) {
	route, err := m.Shortest(ctx)
	if err != nil {
		return nil, err
	}
	dirs, err := grid.ParseDirs(route)
	if err != nil {
		return nil, err
	}
	// Characters are tall, so a room is drawn twice as wide as it is high.
	room := grid.Pt(8, 4)
	plan := grid.New[rune](4*room.X+1, 4*room.Y+1)
	for p := range plan.All() {
		x, y := p.X%room.X, p.Y%room.Y
		door := (x == room.X/2 || y == room.Y/2) && p.In(plan.Bounds().Inset(1))
		if plan.Set(p, ' '); (x == 0 || y == 0) && !door {
			plan.Set(p, '#')
		}
	}
	path := []grid.Point{grid.Pt(room.X/2, room.Y/2)}
	for i, d := range dirs {
		step := d.Offset()
		path = append(path, path[i].Add(grid.Pt(step.X*room.X, step.Y*room.Y)))
	}
	return render.New(
		render.Cells(plan.All()),
		render.Path(path, render.Yellow),
		render.Marks(render.Style{Rune: 'S', Color: render.SkyBlue}, path[0]),
		render.Marks(render.Style{Rune: 'V', Color: render.Vermilion}, path[len(dirs)]),
	), nil
}
