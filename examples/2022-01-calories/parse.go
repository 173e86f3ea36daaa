package main

import (
	"math"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

// maxTotal lets three totals be added without overflow.
const maxTotal int64 = math.MaxInt64 / 3

// parse returns the total of each group.
func parse(lines []string) ([]int64, error) {
	var totals []int64
	for i, line := range lines {
		if line == "" {
			continue
		}
		if i == 0 || lines[i-1] == "" {
			totals = append(totals, 0)
		}
		n, err := cli.Int(line, 0, maxTotal)
		if err != nil {
			return nil, text.Errorf(i+1, "%w", err)
		}
		total := &totals[len(totals)-1]
		if *total += n; *total > maxTotal {
			return nil, text.Errorf(i+1, "the group's total overflows: the most is %d", maxTotal)
		}
	}
	return totals, nil
}
