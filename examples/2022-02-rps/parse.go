package main

import (
	"strings"

	"github.com/frontier/frontier/internal/text"
)

func parse(lines []string) ([]round, error) {
	var rounds []round
	for i, line := range lines {
		if line == "" {
			continue
		}
		f := strings.Fields(line)
		if len(f) != 2 || !oneOf(f[0], "ABC") || !oneOf(f[1], "XYZ") {
			return nil, text.Errorf(i+1, "want A, B or C and then X, Y or Z, got %s", text.Quote(line))
		}
		rounds = append(rounds, round{theirs: int(f[0][0] - 'A'), hint: int(f[1][0] - 'X')})
	}
	return rounds, nil
}

func oneOf(s, letters string) bool { return len(s) == 1 && strings.Contains(letters, s) }
