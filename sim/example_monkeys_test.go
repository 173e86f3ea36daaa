package sim_test

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/frontier/frontier/sim"
)

const monkeyNotes = `Monkey 0:
  Starting items: 41, 58
  Operation: new = old * 7
  Test: divisible by 5
    If true: throw to monkey 1
    If false: throw to monkey 2

Monkey 1:
  Starting items: 66
  Operation: new = old + 4
  Test: divisible by 3
    If true: throw to monkey 2
    If false: throw to monkey 0

Monkey 2:
  Starting items: 23, 90, 35
  Operation: new = old + 9
  Test: divisible by 11
    If true: throw to monkey 0
    If false: throw to monkey 1`

type notedMonkey struct {
	items                    []string
	operator, operand        string
	divisor, ifTrue, ifFalse int
}

var monkeyNote = regexp.MustCompile(`items: (.*)\n.*= old (.) (\w+)\D+(\d+)\D+(\d+)\D+(\d+)`)

// Advent of Code 2022, day 11, by Eric Wastl: monkeys throw items to each other, for
// 20 rounds and then for 10000. Multiply the two highest counts of items handled.
func ExampleExchange_monkeys() {
	number := func(s string) int { n, _ := strconv.Atoi(s); return n }
	var troop []notedMonkey
	modulus := int64(1) // keeps part 2's numbers small, and changes no test
	for _, f := range monkeyNote.FindAllStringSubmatch(monkeyNotes, -1) {
		troop = append(troop, notedMonkey{strings.Split(f[1], ", "), f[2], f[3], number(f[4]), number(f[5]), number(f[6])})
		modulus *= int64(number(f[4]))
	}
	for part, rounds := range []int{20, 10_000} {
		game := sim.NewExchange(len(troop), func(i int, worry int64, throw func(int, int64)) {
			m, operand := troop[i], worry
			if m.operand != "old" {
				operand = int64(number(m.operand))
			}
			if m.operator == "*" {
				worry *= operand
			} else {
				worry += operand
			}
			if part == 0 {
				worry /= 3
			} else {
				worry %= modulus
			}
			if worry%int64(m.divisor) == 0 {
				throw(m.ifTrue, worry)
			} else {
				throw(m.ifFalse, worry)
			}
		})
		for i, m := range troop {
			for _, item := range m.items {
				game.Send(i, int64(number(item)))
			}
		}
		for range rounds {
			game.Step()
		}
		var first, second int64
		for i := range troop {
			first, second = max(first, game.Handled(i)), max(second, min(first, game.Handled(i)))
		}
		fmt.Printf("part %d: %d\n", part+1, first*second)
	}
	// Output:
	// part 1: 4160
	// part 2: 1295999999
}
