package sim

import (
	"reflect"
	"sync"

	"github.com/frontier/frontier/grid"
)

// GridKey returns a snapshot of g as it is now, for a key function to return:
//
//	key := func() string { return sim.GridKey(g) }
//
// Two keys of grids of one type are equal if and only if the grids had the same
// size and cells. Floats are compared bit for bit, and values in interfaces by
// their types too. A key takes a byte for each character, small number or eight
// bools. As with any key, a cell that holds a pointer or a channel panics.
func GridKey[V comparable](g *grid.Grid[V]) string {
	return encoded(func(e *encoder) {
		e.int(int64(g.Width()))
		e.int(int64(g.Height()))
		encodeCells(e, g.Cells())
	})
}

// SparseKey is [GridKey] for the cells present in s. Their positions count, so a
// pattern that travels never repeats.
func SparseKey[V comparable](s *grid.Sparse[V]) string {
	return encoded(func(e *encoder) {
		e.int(int64(s.Len()))
		values := make([]V, 0, s.Len())
		var last grid.Point
		for p, v := range s.All() {
			e.int(int64(p.X - last.X))
			e.int(int64(p.Y - last.Y))
			last, values = p, append(values, v)
		}
		encodeCells(e, values)
	})
}

// encoders keeps buffers between keys, as a world makes one at every step.
var encoders = sync.Pool{New: func() any { return new(encoder) }}

// encoded returns what write gives to an empty encoder.
func encoded(write func(*encoder)) string {
	e := encoders.Get().(*encoder)
	defer encoders.Put(e)
	*e = encoder{buf: e.buf[:0]}
	write(e)
	return string(e.buf)
}

// encodeCells avoids reflection for the most common cell types.
func encodeCells[V any](e *encoder, cells []V) {
	switch cells := any(cells).(type) {
	case []bool:
		for ; len(cells) > 0; cells = cells[min(8, len(cells)):] {
			var packed byte
			for _, b := range cells[:min(8, len(cells))] {
				packed = packed<<1 | byte(bit(b))
			}
			e.buf = append(e.buf, packed)
		}
	case []byte:
		e.buf = append(e.buf, cells...)
	case []rune:
		for _, r := range cells {
			e.uint(uint64(uint32(r)))
		}
	default:
		e.elements(reflect.ValueOf(cells))
	}
}
