package life

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
	"github.com/frontier/frontier/sim/life/internal/kernel"
)

// A topology is named by its letter in a rule.
type topology byte

const (
	endless topology = 0
	torus   topology = 'T'
	bounded topology = 'P'
)

// maxSide is the longest edge that Golly reads.
const maxSide = 2_000_000_000

// A space is where the cells lie. The zero value is the endless plane.
type space struct {
	topology topology
	cells    grid.Rect
	tiles    grid.Rect
	shapes   [2][2]*kernel.Shape // by whether a tile is in the last column, and the last row
}

var wholeTile = kernel.NewShape(side, side)

func newSpace(t topology, width, height int) (space, error) {
	if min(width, height) < 1 || max(width, height) > maxSide {
		return space{}, fmt.Errorf("a world of %d by %d cells; each side must be from 1 to %d", width, height, maxSide)
	}
	last, x, y := locate(grid.Pt(width-1, height-1))
	return space{
		topology: t,
		cells:    grid.Rect{Max: grid.Pt(width, height)},
		tiles:    grid.Span(grid.Point{}, last),
		shapes:   [2][2]*kernel.Shape{{wholeTile, kernel.NewShape(side, y)}, {kernel.NewShape(x, side), kernel.NewShape(x, y)}},
	}, nil
}

// parseSpace reads what follows the colon in a rule, such as "T30,20".
func parseSpace(s string) (space, error) {
	unsupported := func(what string) (space, error) {
		return space{}, fmt.Errorf("%s is not supported, only a plain torus (:T30,20) or a bounded plane (:P30,20)", what)
	}
	letter := strings.ToUpper(s[:min(1, len(s))])
	switch {
	case letter == "K":
		return unsupported("a Klein bottle")
	case letter == "C":
		return unsupported("a cross-surface")
	case letter == "S":
		return unsupported("a sphere")
	case letter != "T" && letter != "P":
		return unsupported("the topology " + text.Quote(s))
	case letter == "T" && strings.ContainsAny(s, "+-"):
		return unsupported("a torus with a shift")
	}
	across, down, ok := strings.Cut(s[1:], ",")
	if !ok {
		down = across
	}
	width, errWidth := strconv.Atoi(across)
	height, errHeight := strconv.Atoi(down)
	switch {
	case errWidth != nil || errHeight != nil:
		return space{}, fmt.Errorf("want a width and height from 1 to %d, got %s", maxSide, text.Quote(s[1:]))
	case width == 0 && height == 0:
		return space{}, nil
	case (width == 0 || height == 0) && letter == "T":
		return unsupported("an endless tube")
	case width == 0 || height == 0:
		return unsupported("an endless strip")
	}
	return newSpace(topology(letter[0]), width, height)
}

// suffix returns what a rule ends with in this space.
func (s *space) suffix() string {
	if s.topology == endless {
		return ""
	}
	return fmt.Sprintf(":%c%d,%d", s.topology, s.cells.Width(), s.cells.Height())
}

// center returns the cell that Golly calls (0,0).
func (s *space) center() grid.Point { return grid.Pt(s.cells.Width()/2, s.cells.Height()/2) }

// cellAt returns the cell that p names, and whether there is one.
func (s *space) cellAt(p grid.Point) (grid.Point, bool) { return s.within(p, s.cells) }

// tileAt is cellAt for the place of a tile.
func (s *space) tileAt(at grid.Point) (grid.Point, bool) { return s.within(at, s.tiles) }

func (s *space) within(p grid.Point, r grid.Rect) (grid.Point, bool) {
	switch {
	case s.topology == endless || p.In(r):
		return p, true
	case s.topology == torus:
		return p.Wrap(r), true
	}
	return p, false
}

// shape returns the shape of the tile at the given place.
func (s *space) shape(at grid.Point) *kernel.Shape {
	if s.topology == endless {
		return wholeTile
	}
	return s.shapes[(at.X+1)/s.tiles.Max.X][(at.Y+1)/s.tiles.Max.Y]
}
