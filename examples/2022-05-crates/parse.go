package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

const (
	pitch     = len("[A] ") // columns from one stack to the next
	maxStacks = 999         // a stack's number must fit under its crates
)

// parse reads the drawing and the moves, and refuses a move of crates that are not there.
func parse(lines []string) (p plan, err error) {
	base := slices.IndexFunc(lines, func(line string) bool {
		return !strings.HasPrefix(strings.TrimSpace(line), "[")
	})
	switch base {
	case 0:
		return p, text.Errorf(1, "want a row of crates such as [A] [B], got %s", text.Quote(lines[0]))
	case -1:
		return p, text.Errorf(len(lines), "want the stacks' numbers below this row")
	}
	if p.stacks, err = parseDrawing(lines[:base], lines[base]); err != nil {
		return p, err
	}
	for _, stack := range p.stacks {
		p.heights = append(p.heights, len(stack))
	}
	for i := base + 1; i < len(lines); i++ {
		if lines[i] == "" {
			continue
		}
		m, err := parseMove(lines[i], len(p.stacks))
		if err != nil {
			return p, text.Errorf(i+1, "%w", err)
		}
		if held := p.heights[m.from]; m.count > held {
			return p, text.Errorf(i+1, "cannot move %d from stack %d, which holds %d", m.count, m.from+1, held)
		}
		if m.from != m.to { // else each crate is put back where it was
			p.heights[m.from] -= m.count
			p.heights[m.to] += m.count
			p.moves = append(p.moves, m)
		}
	}
	return p, nil
}

func parseDrawing(rows []string, numbers string) ([][]byte, error) {
	labels := strings.Fields(numbers)
	for s := range max(len(labels), 1) {
		if s == len(labels) || s == maxStacks || labels[s] != strconv.Itoa(s+1) {
			return nil, text.Errorf(len(rows)+1, "want the stacks numbered from 1 to at most %d, got %s", maxStacks, text.Quote(numbers))
		}
	}
	stacks := make([][]byte, len(labels))
	for i, row := range slices.Backward(rows) {
		for s := 0; s*pitch < len(row); s++ {
			cell := strings.TrimRight(row[s*pitch:min((s+1)*pitch, len(row))], " ")
			switch {
			case cell == "":
			case len(cell) != 3 || cell[0] != '[' || cell[1] < 'A' || cell[1] > 'Z' || cell[2] != ']':
				return nil, text.Errorf(i+1, "want a crate from [A] to [Z] in column %d, got %s", s*pitch+1, text.Quote(cell))
			case s >= len(stacks):
				return nil, text.Errorf(i+1, "crate %s is past the last stack, %d", cell, len(stacks))
			case len(stacks[s]) != len(rows)-1-i:
				return nil, text.Errorf(i+1, "crate %s on stack %d rests on nothing", cell, s+1)
			default:
				stacks[s] = append(stacks[s], cell[1])
			}
		}
	}
	return stacks, nil
}

func parseMove(line string, stacks int) (move, error) {
	f := strings.Fields(line)
	if len(f) != 6 || f[0] != "move" || f[2] != "from" || f[4] != "to" {
		return move{}, fmt.Errorf(`want "move N from A to B", got %s`, text.Quote(line))
	}
	count, errCount := cli.Int(f[1], 0, math.MaxInt32)
	from, errFrom := cli.Int(f[3], 1, stacks)
	to, errTo := cli.Int(f[5], 1, stacks)
	if err := cmp.Or(errFrom, errTo); err != nil {
		return move{}, fmt.Errorf("no such stack: %w", err)
	}
	return move{count, from - 1, to - 1}, errCount
}
