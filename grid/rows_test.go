package grid_test

import (
	"encoding/json"
	"fmt"
	"log"
	"testing"

	"github.com/frontier/frontier/grid"
)

// A grid is saved as its rows.
func ExampleGrid_Rows() {
	type level struct {
		Name    string
		Heights [][]int
	}
	g := grid.New[int](3, 2)
	g.Set(grid.Pt(2, 0), 7)
	data, err := json.Marshal(level{"hill", g.Rows()})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(data))

	var saved level
	if err := json.Unmarshal(data, &saved); err != nil {
		log.Fatal(err)
	}
	loaded, err := grid.FromRows(saved.Heights)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(loaded)
	// Output:
	// {"Name":"hill","Heights":[[0,0,7],[0,0,0]]}
	// 007
	// 000
}

func ExampleFromRows() {
	g, err := grid.FromRows([][]int{{1, 2, 3}, {4, 5, 6}})
	fmt.Println(g.At(grid.Pt(2, 1)), err)

	_, err = grid.FromRows([][]int{{1, 2, 3}, {4, 5}})
	fmt.Println(err)
	// Output:
	// 6 <nil>
	// grid: row 1 has length 2, but row 0 has length 3
}

func TestRowsShareNothing(t *testing.T) {
	in := [][]int{{1, 2}, {3, 4}}
	g, err := grid.FromRows(in)
	if err != nil {
		t.Fatal(err)
	}
	in[0][0] = 9
	out := g.Rows()
	out[0] = append(out[0], 8)
	out[1][1] = 7
	equal(t, fmt.Sprint(g.Cells(), out), "[1 2 3 4] [[1 2 8] [3 7]]")
}

func TestRowsOfNoCells(t *testing.T) {
	for _, rows := range [][][]int{nil, {}, {{}, nil}} {
		g, err := grid.FromRows(rows)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, g.Bounds().Max, pt(0, len(rows)))
		equal(t, len(g.Rows()), len(rows))
	}
	equal(t, len(new(grid.Grid[int]).Rows()), 0)
	if _, err := grid.FromRows([][]int{nil, {1}}); err == nil {
		t.Error("a row longer than the first was accepted")
	}
}
