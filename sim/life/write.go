package life

import (
	"bufio"
	"fmt"
	"io"
	"strconv"

	"github.com/frontier/frontier/grid"
)

// WriteRLE writes w in the form that [ReadRLE] and Golly read, with its rule,
// position and generation. Golly takes only coordinates that fit in 32 bits.
// The only errors are those of out.
func (w *World) WriteRLE(out io.Writer) error {
	e := encoder{out: bufio.NewWriter(out)}
	corner, width, height := w.extent()
	position := corner.Sub(w.space.center())
	fmt.Fprintf(e.out, "#CXRLE Pos=%d,%d", position.X, position.Y)
	if w.generation > 0 {
		fmt.Fprintf(e.out, " Gen=%d", w.generation)
	}
	fmt.Fprintf(e.out, "\nx = %d, y = %d, rule = %s\n", width, height, w.Rule())

	next := corner // the cell after the run
	var run uint
	for p := range w.All() {
		if p != next || run == maxRun {
			e.put(run, 'o')
			if run = 0; p.Y != next.Y {
				e.put(uint(p.Y-next.Y), '$')
				next.X = corner.X
			}
			e.put(uint(p.X-next.X), 'b')
		}
		next, run = grid.Pt(p.X+1, p.Y), run+1
	}
	e.put(run, 'o')
	e.put(1, '!')
	fmt.Fprintln(e.out)
	return e.out.Flush()
}

// extent returns the smallest rectangle around the live cells. Its sides may
// exceed the greatest int.
func (w *World) extent() (corner grid.Point, width, height uint) {
	var last grid.Point
	found := false
	for p := range w.All() {
		if !found {
			corner, last, found = p, p, true
		}
		corner.X, last = min(corner.X, p.X), grid.Pt(max(last.X, p.X), p.Y)
	}
	if !found {
		return w.space.center(), 0, 0
	}
	return corner, uint(last.X-corner.X) + 1, uint(last.Y-corner.Y) + 1
}

// lineLen is the format's custom.
const lineLen = 70

// An encoder writes counts and tags, and breaks lines between them.
type encoder struct {
	out    *bufio.Writer // which keeps its first error for Flush
	column int
	item   []byte
}

// put writes n of a tag.
func (e *encoder) put(n uint, tag byte) {
	if n == 0 {
		return
	}
	if e.item = e.item[:0]; n > 1 {
		e.item = strconv.AppendUint(e.item, uint64(n), 10)
	}
	e.item = append(e.item, tag)
	if e.column += len(e.item); e.column > lineLen {
		fmt.Fprintln(e.out)
		e.column = len(e.item)
	}
	_, _ = e.out.Write(e.item)
}
