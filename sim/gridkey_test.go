package sim_test

import (
	"testing"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/sim"
)

func TestKeysTellApartTypesOfOneName(t *testing.T) {
	var values []any
	{
		type cell int
		values = append(values, cell(1), [1]cell{1}, struct{ v any }{cell(1)})
	}
	{
		type cell int
		values = append(values, cell(1), [1]cell{1}, struct{ v any }{cell(1)})
	}
	key := func(v any) string {
		g := grid.New[any](1, 1)
		g.Set(grid.Point{}, v)
		return sim.GridKey(g)
	}
	for i, a := range values {
		for j, b := range values {
			if equal := key(a) == key(b); equal != (a == b) {
				t.Errorf("values %d and %d: equal keys is %v", i, j, equal)
			}
		}
	}
}
