package grid_test

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/frontier/frontier/grid"
)

func parse(s string) *grid.Grid[rune] {
	g, err := grid.Parse(strings.NewReader(s))
	if err != nil {
		panic(err)
	}
	return g
}

func TestParseHoweverSaved(t *testing.T) {
	for _, s := range []string{
		"S.#\n..T",
		"S.#\n..T\n",
		"S.#\r\n..T\r\n",
		"S.#\r..T\r",
		"\ufeffS.#\n..T",
		"\xff\xfeS\x00.\x00#\x00\r\x00\n\x00.\x00.\x00T\x00",
		"\n   \nS.#\n..T\n   \n\n",
		"S.#  \n..T  \n",
		"S.# \t\n..T\n",
		"S.#\n..T\u00a0\n",
	} {
		if g := parse(s); g.Width() != 3 || g.Height() != 2 || string(g.Cells()) != "S.#..T" {
			t.Errorf("%q gave %q", s, g)
		}
	}
}

func TestParseKeepsSpacesInside(t *testing.T) {
	for s, want := range map[string]string{
		" a \nb c":         " a \nb c",
		" a    \nb c ":     " a \nb c",
		"a  \n   \n  é":    "a  \n   \n  é",
		"  #\n  #\n":       "  #\n  #",
		"\ufffd\n\ufffd\n": "\ufffd\n\ufffd",
	} {
		equal(t, parse(s).String(), want)
	}
}

func TestParseErrors(t *testing.T) {
	for s, want := range map[string]string{
		"":                 "line 1: no grid: the input is empty",
		" \n\n":            "line 1: no grid: the input is empty",
		"abc\nabc\nab\n":   "line 3: row is 2 wide, but the row on line 1 is 3 wide",
		"\nabc\nabc\nabcd": "line 4: row is 4 wide, but the row on line 2 is 3 wide",
		"ab  \nab\nabc":    "line 3: row is 3 wide, but the row on line 2 is 2 wide",
		"ab\n\nab":         "line 2: blank line inside the grid",
		"\nab\na\xe9":      "line 3: column 2: invalid UTF-8; save the file as UTF-8",
		"a\tb":             `line 1: column 2: control character "\t" cannot be a cell`,
		"a\x00b\x00":       `line 1: column 2: control character "\x00" cannot be a cell`,
	} {
		_, err := grid.Parse(strings.NewReader(s))
		equal(t, fmt.Sprint(err), want)
	}
}

func TestParseWrapsErrors(t *testing.T) {
	cause := errors.New("cause")
	_, err := grid.Parse(io.MultiReader(strings.NewReader("ab\na"), iotest.ErrReader(cause)))
	equal(t, errors.Is(err, cause), true)
	_, err = grid.ParseFunc(strings.NewReader("ab"), func(rune) (int, error) { return 0, cause })
	equal(t, errors.Is(err, cause), true)
}

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestParseLimit(t *testing.T) {
	_, err := grid.Parse(endless(strings.Repeat(".", 4096)))
	equal(t, fmt.Sprint(err), "input is larger than the limit of 64 MiB")
}

func FuzzParse(f *testing.F) {
	f.Add("S.#\r\n. T \n\n")
	f.Add("\xfe\xff\x00a\n")
	f.Fuzz(func(t *testing.T, s string) {
		g, err := grid.Parse(strings.NewReader(s))
		if err != nil {
			equal(t, strings.HasPrefix(err.Error(), "line ") && !strings.Contains(err.Error(), "\n"), true)
			return
		}
		written := "\ufeff" // or a first cell of U+FEFF would be taken for the mark
		for y := range g.Height() {
			written += string(g.Row(y)) + "\n"
		}
		if again := parse(written); again.Bounds() != g.Bounds() || g.Bounds().Empty() || !slices.Equal(again.Cells(), g.Cells()) {
			t.Errorf("%q came back as %q", g, again)
		}
	})
}
