// Rps solves Advent of Code 2022, day 2: scoring rounds of rock, paper, scissors.
//
// Number the shapes 0, 1, 2 and each beats the one before it, modulo 3. Number
// a loss, a draw and a win likewise, and outcome = mine - theirs + 1: part 1
// solves that for the outcome, part 2 for my shape.
package main

// A round holds the two columns, each from 0 to 2.
type round struct{ theirs, hint int }

func part1(rounds []round) (total int) {
	for _, r := range rounds {
		total += score(r.hint, mod3(r.hint-r.theirs+1))
	}
	return total
}

func part2(rounds []round) (total int) {
	for _, r := range rounds {
		total += score(mod3(r.hint+r.theirs-1), r.hint)
	}
	return total
}

func score(shape, outcome int) int { return shape + 1 + 3*outcome }

// mod3 is n modulo 3, for n of at least -3.
func mod3(n int) int { return (n + 3) % 3 }
