package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/alloctest"
)

func TestDirs(t *testing.T) {
	equal(t, fmt.Sprintf("%v", slices.Collect(grid.Four.Dirs())), "[Up Right Down Left]")
	equal(t, fmt.Sprintf("%v", slices.Collect(grid.EightNoCut.Dirs())), "[Up Right Down Left UpRight DownRight DownLeft UpLeft]")
	equal(t, fmt.Sprint(slices.Collect(grid.Eight.Neighbors(pt(0, 0)))), "[(0,-1) (1,0) (0,1) (-1,0) (1,-1) (1,1) (-1,1) (-1,-1)]")
	equal(t, fmt.Sprintf("%v %v %v", allMoves, grid.Moves(4), grid.Dir(8)), "[Four Eight EightNoSqueeze EightNoCut] Moves(4) Dir(8)")
	for d := range grid.Eight.Dirs() {
		equal(t, d.TurnRight().Offset(), d.Offset().TurnRight())
		equal(t, d.TurnLeft().Offset(), d.Offset().TurnLeft())
		equal(t, d.Opposite().Offset(), d.Offset().Mul(-1))
	}
}

func TestDirTo(t *testing.T) {
	p := pt(1, -1)
	for q := range nearby.Points() {
		if d, ok := p.DirTo(q); ok != (p.Chebyshev(q) == 1) || ok && p.Step(d) != q {
			t.Errorf("to %v: got %v, %t", q, d, ok)
		}
	}
}

func TestSpellings(t *testing.T) {
	var written []string
	for d := range grid.Eight.Dirs() {
		written = append(written, d.Letter(), d.Compass(), string(d.Arrow()))
		for _, s := range []string{d.Letter(), d.Compass(), string(d.Arrow()), d.String()} {
			for _, s := range []string{s, strings.ToLower(s)} {
				if got, err := grid.ParseDir(s); got != d || err != nil {
					t.Errorf("ParseDir(%q) = %v, %v; want %v", s, got, err, d)
				}
			}
		}
	}
	equal(t, strings.Join(written, " "), "U N ^ R E > D S v L W < UR NE ↗ DR SE ↘ DL SW ↙ UL NW ↖")
	for _, s := range []string{"", "X", "UD", "U ", "\xff"} {
		if d, err := grid.ParseDir(s); err == nil {
			t.Errorf("ParseDir(%q) = %v", s, d)
		}
	}
	_, err := grid.ParseDirs("↗ Ux")
	equal(t, fmt.Sprint(err), `character 4: "x" is not a direction: want one of UDLR, ^v<> or NESW`)
}

func TestLoopsDoNotAllocate(t *testing.T) {
	g, sum := grid.New[int](3, 3), 0
	equal(t, alloctest.PerRun(10, func() {
		for d := range grid.Eight.Dirs() {
			for p := range g.Ray(pt(1, 1), d) {
				for q := range grid.Four.Neighbors(p) {
					for r := range g.Neighbors(q, grid.Eight) {
						sum += r.X
					}
				}
			}
		}
	}), 0)
}

func FuzzParseDirs(f *testing.F) {
	f.Add("UDLR ^v<>\r\nnesw↗")
	f.Add("U?")
	f.Fuzz(func(t *testing.T, s string) {
		dirs, err := grid.ParseDirs(s)
		if err != nil {
			equal(t, strings.HasPrefix(err.Error(), "character ") && !strings.Contains(err.Error(), "\n"), true)
			return
		}
		equal(t, len(dirs), len([]rune(strings.Join(strings.FieldsFunc(strings.TrimPrefix(s, "\ufeff"), func(c rune) bool {
			return unicode.In(c, unicode.White_Space, unicode.Variation_Selector)
		}), ""))))
		var arrows []rune
		for _, d := range dirs {
			arrows = append(arrows, d.Arrow())
		}
		if again, err := grid.ParseDirs(string(arrows)); err != nil || !slices.Equal(again, dirs) {
			t.Errorf("%v came back as %v, %v", dirs, again, err)
		}
	})
}
