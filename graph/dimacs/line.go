package dimacs

import (
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/frontier/frontier/internal/text"
)

const (
	problemForm = `"p sp NODES ARCS"`
	arcForm     = `"a FROM TO COST"`
)

// fields holds the four fields of a line, and a fifth if it has too many.
type fields [5][]byte

func (f *fields) split(line []byte) (n int) {
	for i := 0; i < len(line) && n < len(f); i++ {
		start := i
		for i < len(line) && line[i] != ' ' && line[i] != '\t' {
			i++
		}
		if i > start {
			f[n] = line[start:i]
			n++
		}
	}
	return n
}

func (f *file) parse(line []byte) error {
	var field fields
	n := field.split(line)
	switch {
	case n == 0 || field[0][0] == 'c':
		if f.ignored++; f.ignored > 2*f.arcs.Len()+maxSpareLines {
			return fmt.Errorf("too many comments and blank lines for %d arcs: the limit is %d", f.arcs.Len(), f.ignored-1)
		}
		return nil
	case f.declared && n == 4 && string(field[0]) == "a":
		return f.parseArc(&field)
	case f.declared:
		return fmt.Errorf("want %s, got %s", arcForm, text.Quote(string(line)))
	case n == 4 && string(field[0]) == "p" && string(field[1]) == "sp":
		return f.parseProblem(&field)
	case len(line) > 1 && line[0] == 0x1f && line[1] == 0x8b:
		return errors.New("the file is compressed with gzip; decompress it first")
	}
	return fmt.Errorf("want %s, got %s", problemForm, text.Quote(string(line)))
}

func (f *file) parseProblem(field *fields) error {
	nodes, err := number("the number of nodes", field[2], 0, maxNodes)
	if err != nil {
		return err
	}
	arcs, err := number("the number of arcs", field[3], 0, maxArcs)
	if err != nil {
		return err
	}
	if most := 2*arcs + maxSpareNodes; nodes > most {
		return fmt.Errorf("%d nodes are too many for %d arcs: the limit is %d", nodes, arcs, most)
	}
	f.declared, f.nodes, f.wantArcs = true, int(nodes), int(arcs)
	return nil
}

func (f *file) parseArc(field *fields) error {
	if f.arcs.Len() == f.wantArcs {
		return fmt.Errorf("more arcs than the %d declared", f.wantArcs)
	}
	from, err := number("the node", field[1], 1, int64(f.nodes))
	if err != nil {
		return err
	}
	to, err := number("the node", field[2], 1, int64(f.nodes))
	if err != nil {
		return err
	}
	cost, err := number("the cost", field[3], math.MinInt64, math.MaxInt64)
	if err != nil {
		return err
	}
	f.arcs.Push(arc{int32(from), int32(to), cost})
	return nil
}

// number parses the field called name, which must be from lo to hi.
func number(name string, field []byte, lo, hi int64) (int64, error) {
	if n, ok := digits(field); ok && lo <= n && n <= hi {
		return n, nil
	}
	n, err := strconv.ParseInt(string(field), 10, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		return 0, fmt.Errorf("%s is %s, want a whole number", name, text.Quote(string(field)))
	}
	if err != nil || n < lo || n > hi {
		return 0, fmt.Errorf("%s is %s, want %d to %d", name, text.Quote(string(field)), lo, hi)
	}
	return n, nil
}

// digits parses a field of digits too few to overflow. Nearly all are such, and
// strconv would take a quarter of the time to read a file.
func digits(field []byte) (n int64, ok bool) {
	for _, c := range field {
		if c-'0' > 9 {
			return 0, false
		}
		n = 10*n + int64(c-'0')
	}
	return n, len(field) <= 18
}
