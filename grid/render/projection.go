package render

import (
	"cmp"
	"iter"
	"math"

	"github.com/frontier/frontier/grid"
)

// A projection maps cells to dots, which are pixels or characters.
// Distances between cells are unsigned, since they may not fit an int.
type projection struct {
	view   grid.Rect
	scale  int  // dots along a cell
	shrink uint // cells along a dot; this or scale is 1
}

// What Picture.Scale 0 aims for.
const (
	usualSide  = 600
	usualScale = 24
)

// fit returns the projection of view that is nearest to scale in maxSide dots.
func fit(view grid.Rect, scale, maxSide int) projection {
	if view.Empty() {
		return projection{grid.Rect{}, 1, 1}
	}
	side := max(uint(view.Width()), uint(view.Height()))
	if side > uint(maxSide) {
		return projection{view, 1, (side-1)/uint(maxSide) + 1}
	}
	if scale <= 0 {
		scale = min(max(usualSide/int(side), 1), usualScale)
	}
	return projection{view, min(scale, maxSide/int(side)), 1}
}

// size returns the number of dots across and down, which is at least one.
func (pr projection) size() (width, height int) {
	if pr.view.Empty() {
		return 1, 1
	}
	last := pr.dot(pr.view.Max.Sub(grid.Pt(1, 1)))
	return last.X + pr.scale, last.Y + pr.scale
}

// dot returns the top left dot of a cell in view.
func (pr projection) dot(cell grid.Point) grid.Point {
	d := cell.Sub(pr.view.Min)
	return grid.Pt(int(uint(d.X)/pr.shrink), int(uint(d.Y)/pr.shrink)).Mul(pr.scale)
}

// cell returns the top left cell of a dot.
func (pr projection) cell(dot grid.Point) grid.Point {
	return grid.Pt(dot.X/pr.scale, dot.Y/pr.scale).Mul(int(pr.shrink)).Add(pr.view.Min)
}

// line yields the dots on the part of the line between two cells that is in
// view, each with the direction in which the line goes on.
func (pr projection) line(from, to grid.Point) iter.Seq2[grid.Point, grid.Dir] {
	return func(yield func(grid.Point, grid.Dir) bool) {
		a, b, ok := clip(from, to, pr.view)
		if !ok {
			return
		}
		heading, _ := grid.Point{}.DirTo(grid.Pt(cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y)))
		last := pr.dot(a)
		for next := range grid.Line(last, pr.dot(b)) {
			if d, moved := last.DirTo(next); moved && !yield(last, d) {
				return
			}
			last = next
		}
		yield(last, heading)
	}
}

// clip returns the ends of the part of a line that is in r, by the method of
// Liang and Barsky, so that a far end costs no time.
func clip(from, to grid.Point, r grid.Rect) (a, b grid.Point, ok bool) {
	enter, leave := 0.0, 1.0
	for _, axis := range [][4]int{{from.X, to.X, r.Min.X, r.Max.X - 1}, {from.Y, to.Y, r.Min.Y, r.Max.Y - 1}} {
		start, length := float64(axis[0]), float64(axis[1])-float64(axis[0])
		if min(axis[0], axis[1]) > axis[3] || max(axis[0], axis[1]) < axis[2] {
			return a, b, false
		}
		if length != 0 {
			s, t := (float64(axis[2])-0.5-start)/length, (float64(axis[3])+0.5-start)/length
			enter, leave = max(enter, min(s, t)), min(leave, max(s, t))
		}
	}
	at := func(end grid.Point, t float64) grid.Point {
		if end.In(r) {
			return end
		}
		return grid.Pt(between(from.X, to.X, t, r.Min.X, r.Max.X-1), between(from.Y, to.Y, t, r.Min.Y, r.Max.Y-1))
	}
	return at(from, enter), at(to, leave), enter < leave
}

// between returns the integer from low to high that is nearest to t of the way from a to b.
func between(a, b int, t float64, low, high int) int {
	switch x := math.Round(float64(a) + float64(t*(float64(b)-float64(a)))); {
	case x <= float64(low):
		return low
	case x >= float64(high):
		return high
	default:
		return int(x)
	}
}
