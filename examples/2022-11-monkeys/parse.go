package main

import (
	"fmt"
	"math"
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

var prefixes = [...]string{
	"Monkey", "Starting items:", "Operation: new = old", "Test: divisible by",
	"If true: throw to monkey", "If false: throw to monkey",
}

func parse(lines []string) ([]monkey, error) {
	var troop []monkey
	items := 0
	for i := 0; i < len(lines); {
		if lines[i] == "" {
			i++
			continue
		}
		m := monkey{line: i + 1}
		for kind, prefix := range prefixes {
			if i == len(lines) {
				return nil, text.Errorf(i, "the input ends here; want a line with %q next", prefix)
			}
			if err := m.parseLine(len(troop), kind, lines[i]); err != nil {
				return nil, text.Errorf(i+1, "%w", err)
			}
			i++
		}
		if troop, items = append(troop, m), items+len(m.items); len(troop) > maxMonkeys || items > maxItems {
			return nil, text.Errorf(m.line, "too many: the most is %d monkeys with %d items in all", maxMonkeys, maxItems)
		}
	}
	for _, m := range troop {
		for i, to := range []int{m.ifTrue, m.ifFalse} {
			if to >= len(troop) {
				return nil, text.Errorf(m.line+trueLine+i, "there is no monkey %d: the last is %d", to, len(troop)-1)
			}
		}
	}
	return troop, nil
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
		err = m.parseOperation(rest)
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

func (m *monkey) parseOperation(s string) (err error) {
	operator, operand, _ := strings.Cut(s, " ")
	if operator != "+" && operator != "*" {
		return fmt.Errorf(`want + or *, a space, and a number or "old", got %s`, text.Quote(s))
	}
	if m.multiplies, m.operandIsOld = operator == "*", operand == "old"; !m.operandIsOld {
		m.operand, err = parseNumber(operand, 0)
	}
	return err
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
