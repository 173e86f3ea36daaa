package main

import (
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

// These keep part 1, in which every monkey may handle every item, under a second.
const (
	maxMonkeys = 100
	maxItems   = 10_000
)

// The lines of a monkey, counted from its heading.
const (
	headingLine = iota
	itemsLine
	operationLine
	testLine
	trueLine
	falseLine
)

var prefixes = [...]string{
	"Monkey", "Starting items:", "Operation: new = old", "Test: divisible by",
	"If true: throw to monkey", "If false: throw to monkey",
}

type notes struct {
	troop []monkey
	lines []int // of each monkey's heading
}

func parse(lines []string) (notes, error) {
	var (
		troop    []monkey
		headings []int
	)
	items := 0
	for i := 0; i < len(lines); {
		if lines[i] == "" {
			i++
			continue
		}
		var m monkey
		heading := i + 1
		for kind, prefix := range prefixes {
			if i == len(lines) {
				return notes{}, text.Errorf(i, "the input ends here; want a line with %q next", prefix)
			}
			if err := m.parseLine(len(troop), kind, lines[i]); err != nil {
				return notes{}, text.Errorf(i+1, "%w", err)
			}
			i++
		}
		if troop, items = append(troop, m), items+len(m.items); len(troop) > maxMonkeys || items > maxItems {
			return notes{}, text.Errorf(heading, "too many: the most is %d monkeys with %d items in all", maxMonkeys, maxItems)
		}
		headings = append(headings, heading)
	}
	for from, m := range troop {
		for i, to := range []int{m.ifTrue, m.ifFalse} {
			if to >= len(troop) {
				return notes{}, text.Errorf(headings[from]+trueLine+i, "there is no monkey %d: the last is %d", to, len(troop)-1)
			}
		}
	}
	return notes{troop, headings}, nil
}

// parseLine reads one line, of the given kind, about monkey number self.
func (m *monkey) parseLine(self, kind int, line string) (err error) {
	line = strings.Join(strings.Fields(line), " ")
	rest, ok := strings.CutPrefix(line, prefixes[kind])
	if !ok {
		return fmt.Errorf("want a line that begins %q, got %s", prefixes[kind], text.Quote(line))
	}
	switch rest = strings.TrimSpace(rest); kind {
	case headingLine:
		if rest != strconv.Itoa(self)+":" {
			err = fmt.Errorf(`want "Monkey %d:", got %s`, self, text.Quote(line))
		}
	case itemsLine:
		m.items, err = parseItems(rest)
	case operationLine:
		m.inspect, err = parseOperation(rest)
	case testLine:
		m.divisor, err = parseNumber(rest, 1)
	case trueLine:
		m.ifTrue, err = parseTarget(rest, self)
	case falseLine:
		m.ifFalse, err = parseTarget(rest, self)
	}
	return err
}

func parseItems(s string) (items []uint64, _ error) {
	if s == "" {
		return nil, nil
	}
	for field := range strings.SplitSeq(s, ",") {
		worry, err := parseNumber(field, 0)
		if err != nil {
			return nil, err
		}
		items = append(items, worry)
	}
	return items, nil
}

func parseOperation(s string) (func(old uint64) (hi, lo uint64), error) {
	operator, operand, _ := strings.Cut(s, " ")
	apply := bits.Mul64
	if operator == "+" {
		apply = add
	} else if operator != "*" {
		return nil, fmt.Errorf(`want + or *, a space, and a number or "old", got %s`, text.Quote(s))
	}
	if operand == "old" {
		return func(old uint64) (hi, lo uint64) { return apply(old, old) }, nil
	}
	n, err := parseNumber(operand, 0)
	return func(old uint64) (hi, lo uint64) { return apply(old, n) }, err
}

func add(a, b uint64) (hi, lo uint64) {
	lo, hi = bits.Add64(a, b, 0)
	return hi, lo
}

func parseTarget(s string, self int) (int, error) {
	to, err := cli.Int(s, 0, math.MaxInt32)
	if err == nil && to == self {
		err = fmt.Errorf("monkey %d throws to itself", self)
	}
	return to, err
}

func parseNumber(s string, least int64) (uint64, error) {
	n, err := cli.Int(strings.TrimSpace(s), least, math.MaxInt64)
	return uint64(n), err
}
