package sim

import (
	"reflect"

	"github.com/frontier/frontier/grid"
)

// GridKey returns a key function for a world that is the grid g. Two of its
// results are equal just when g held the same cells, with floats compared bit
// for bit. A key takes a byte for each character, small number or eight bools.
// As with any key, a cell that holds a pointer or a channel panics.
func GridKey[V comparable](g *grid.Grid[V]) func() string {
	var e encoder
	return func() string {
		e.buf = e.buf[:0]
		e.int(int64(g.Width()))
		e.int(int64(g.Height()))
		encodeCells(&e, g.Cells())
		return string(e.buf)
	}
}

// SparseKey is [GridKey] for the cells present in s. Their positions count, so a
// pattern that travels never repeats.
func SparseKey[V comparable](s *grid.Sparse[V]) func() string {
	var e encoder
	var values []V
	return func() string {
		e.buf, values = e.buf[:0], values[:0]
		e.int(int64(s.Len()))
		var last grid.Point
		for p, v := range s.All() {
			e.int(int64(p.X - last.X))
			e.int(int64(p.Y - last.Y))
			last, values = p, append(values, v)
		}
		encodeCells(&e, values)
		return string(e.buf)
	}
}

// encodeCells spares the commonest cell types the cost of reflection.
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
