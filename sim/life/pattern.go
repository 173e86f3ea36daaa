package life

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/frontier/frontier/grid"
)

// maxRun keeps a few bytes from asking for more than about 40 MB.
const maxRun = 1 << 20

// maxTiles take 0.7 GB. Tests lower it.
var maxTiles = 1 << 19

var errBeyondEdges = errors.New("a live cell lies beyond the edges of the world; enlarge it, or move the pattern")

func errTooManyTiles() error {
	return fmt.Errorf("%w: the pattern needs more than %d tiles of %d by %[3]d cells", ErrLimit, maxTiles, side)
}

// A pattern is the runs of live cells in a file. They take a few bytes each until
// all are known, so that a small file of long runs is refused before it fills memory.
type pattern struct {
	corner      grid.Point
	least, most grid.Point // the range of a live cell
	x, y        cursor     // of the next cell

	runs []byte     // for each, varints: the step from the last one's start, and its length
	last grid.Point // the start of the last run

	cells int64  // in all the runs
	spans []span // the tiles that the long runs need
}

// longRun cells or more are counted before they are drawn. Shorter runs take
// hundreds of kilobytes to reach maxTiles.
const longRun = 8 * side

// A span is the tiles from first to last in a row of tiles.
type span struct{ row, first, last int }

// A cursor is a distance from the corner.
type cursor struct {
	distance   uint64
	overflowed bool
}

func (c *cursor) advance(n uint64) {
	c.overflowed = c.overflowed || n > math.MaxUint64-c.distance
	c.distance += n
}

// from returns origin plus the distance, and whether that is from least to most.
func (c cursor) from(origin, least, most int) (int, bool) {
	at := origin + int(c.distance) // which wraps back if the true sum fits
	return at, !c.overflowed && origin <= most && c.distance <= uint64(most)-uint64(origin) && at >= least
}

func (p *pattern) skipCells(n uint64) { p.x.advance(n) }

func (p *pattern) skipRows(n uint64) {
	p.x = cursor{}
	p.y.advance(n)
}

func (p *pattern) addRun(n uint64) error {
	if n > maxRun {
		return fmt.Errorf("%w: a run of %d live cells; the most is %d", ErrLimit, n, maxRun)
	}
	x, startFits := p.x.from(p.corner.X, p.least.X, p.most.X)
	p.x.advance(n - 1)
	_, endFits := p.x.from(p.corner.X, p.least.X, p.most.X)
	p.x.advance(1)
	y, rowFits := p.y.from(p.corner.Y, p.least.Y, p.most.Y)
	if !startFits || !endFits || !rowFits {
		if p.most.X == math.MaxInt {
			return fmt.Errorf("%w: a live cell's position does not fit in an int", ErrLimit)
		}
		return errBeyondEdges
	}

	if p.cells += int64(n); p.cells > int64(maxTiles)*side*side {
		return errTooManyTiles()
	}
	if n >= longRun {
		p.addSpans(grid.Pt(x, y), int(n))
	}
	p.runs = binary.AppendVarint(p.runs, int64(x-p.last.X))
	p.runs = binary.AppendVarint(p.runs, int64(y-p.last.Y))
	p.runs = binary.AppendVarint(p.runs, int64(n))
	p.last = grid.Pt(x, y)
	return nil
}

// addSpans notes the tiles that hold a run, and those that it touches above or below.
func (p *pattern) addSpans(start grid.Point, n int) {
	at, _, y := locate(start)
	last, _ := divide(start.X + n - 1)
	p.spans = append(p.spans, span{at.Y, at.X, last})
	if y == 1 && start.Y > p.least.Y {
		p.spans = append(p.spans, span{at.Y - 1, at.X, last})
	} else if y == side && start.Y < p.most.Y {
		p.spans = append(p.spans, span{at.Y + 1, at.X, last})
	}
}

// spannedTiles returns how many tiles lie in one span or more.
func (p *pattern) spannedTiles() (n int) {
	slices.SortFunc(p.spans, func(a, b span) int {
		return cmp.Or(cmp.Compare(a.row, b.row), cmp.Compare(a.first, b.first))
	})
	next := 0 // the first tile in this row that is not counted yet
	for i, s := range p.spans {
		if i == 0 || s.row != p.spans[i-1].row || next < s.first {
			next = s.first
		}
		if next <= s.last {
			n, next = n+s.last+1-next, s.last+1
		}
	}
	return n
}

// draw sets the pattern's cells in w, which is empty.
func (p *pattern) draw(w *World) error {
	if p.spannedTiles() > maxTiles {
		return errTooManyTiles()
	}
	runs := p.runs
	next := func() int {
		n, size := binary.Varint(runs)
		runs = runs[size:]
		return int(n)
	}
	for start := (grid.Point{}); len(runs) > 0; {
		start = start.Add(grid.Pt(next(), next()))
		at, x, y := locate(start)
		for left := uint(next()); left > 0; at.X, x = at.X+1, 1 {
			n := min(left, side+1-x)
			w.flip(w.tile(at), y, (1<<n-1)<<x)
			if left -= n; w.tiles.len > maxTiles {
				return errTooManyTiles()
			}
		}
	}
	return nil
}
