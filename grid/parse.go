package grid

import (
	"bytes"
	"errors"
	"io"
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/frontier/frontier/internal/text"
)

// maxInput admits a grid of 8000 by 8000 ASCII cells.
const maxInput = 64 << 20

// Parse reads a grid with a row on each line and a cell for each character.
//
// The text is UTF-8, or UTF-16 with a byte-order mark, and its lines may end
// in LF, CRLF or CR. A space is a cell like any other, but the grid reaches
// only as far up, down and right as some visible character does: blank lines
// at either end, and white space to the right of every row, are left out.
//
// It is an error if a row is too short or too long, if there is a control
// character or invalid UTF-8, if there are no cells, or if r holds more than
// 64 MiB. Errors start with the line at fault, where there is one.
func Parse(r io.Reader) (*Grid[rune], error) {
	return ParseFunc(r, func(c rune) (rune, error) { return c, nil })
}

// ParseFunc is like [Parse], but stores what cell makes of each character,
// in reading order. An error from cell is returned wrapped in its line and column.
func ParseFunc[V any](r io.Reader, cell func(rune) (V, error)) (*Grid[V], error) {
	b, err := readBlock(r)
	if err != nil {
		return nil, err
	}
	g := New[V](b.width, b.height)
	y := 0
	for line := range bytes.Lines(b.rows) {
		row := g.Row(y)
		for x := range row {
			c, size := utf8.DecodeRune(line)
			switch {
			case c == utf8.RuneError && size == 1:
				err = errors.New("invalid UTF-8; save the file as UTF-8")
			case unicode.IsControl(c):
				err = errors.New("control character " + text.Quote(string(c)) + " cannot be a cell")
			default:
				row[x], err = cell(c)
			}
			if err != nil {
				return nil, text.Errorf(b.firstLine+y, "column %d: %w", x+1, err)
			}
			line = line[size:]
		}
		y++
	}
	return g, nil
}

// A block is lines that each hold at least width characters, and only white space after those.
type block struct {
	rows          []byte // each ends in LF
	width, height int
	firstLine     int
}

func readBlock(r io.Reader) (block, error) {
	var b block
	shortest, shortestLine, widestLine := math.MaxInt, 0, 0
	s := text.NewScanner(r, maxInput)
	for s.Scan() {
		row, line := s.Bytes(), s.Line()
		length := utf8.RuneCount(row)
		visible := utf8.RuneCount(bytes.TrimRightFunc(row, unicode.IsSpace))
		switch {
		case visible == 0 && b.height == 0:
			continue
		case visible == 0 && length < b.width:
			return b, text.Errorf(line, "blank line inside the grid")
		case length < b.width:
			return b, ragged(line, visible, widestLine, b.width)
		case visible > shortest:
			return b, ragged(line, visible, shortestLine, shortest)
		case b.height == 0:
			b.firstLine = line
		}
		if visible > b.width {
			b.width, widestLine = visible, line
		}
		if length < shortest {
			shortest, shortestLine = length, line
		}
		b.rows = append(append(b.rows, row...), '\n')
		b.height++
	}
	if s.Err() == nil && b.height == 0 {
		return b, text.Errorf(1, "no grid: the input is empty")
	}
	return b, s.Err()
}

func ragged(line, width, otherLine, otherWidth int) error {
	return text.Errorf(line, "row is %d wide, but the row on line %d is %d wide", width, otherLine, otherWidth)
}
