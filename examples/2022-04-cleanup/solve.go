// Cleanup solves Advent of Code 2022, day 4: ranges that contain or overlap each other.
//
// Both questions are about the intersection, which runs from the later start to
// the earlier end. Ranges overlap if it is not empty, and one contains the
// other if it is one of the two.
package main

type (
	span struct{ first, last int64 }
	pair [2]span
)

func (p pair) intersection() span {
	return span{max(p[0].first, p[1].first), min(p[0].last, p[1].last)}
}

func part1(pairs []pair) (count int) {
	for _, p := range pairs {
		if both := p.intersection(); both == p[0] || both == p[1] {
			count++
		}
	}
	return count
}

func part2(pairs []pair) (count int) {
	for _, p := range pairs {
		if both := p.intersection(); both.first <= both.last {
			count++
		}
	}
	return count
}
