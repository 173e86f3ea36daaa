package main

import (
	"fmt"
	"regexp"
	"slices"

	"github.com/frontier/frontier/internal/text"
)

const (
	maxCaves = 64
	name     = `([a-z][a-z0-9]*|[A-Z][A-Z0-9]*)`
)

var link = regexp.MustCompile(`^\s*` + name + `\s*-\s*` + name + `$`)

func parse(lines []string) (caves, error) {
	links := map[string][]string{}
	c := caves{func(cave string) []string { return links[cave] }, map[string]uint64{}}
	add := func(from, to string) {
		if links[from] == nil && from[0] >= 'a' {
			c.bit[from] = 1 << len(c.bit)
		}
		if !slices.Contains(links[from], to) { // a link given twice makes no more paths
			links[from] = append(links[from], to)
		}
	}
	for i, line := range lines {
		if line == "" {
			continue
		}
		m := link.FindStringSubmatch(line)
		if m == nil || m[1] == m[2] {
			return c, text.Errorf(i+1, "want two different caves, each in one case, as in start-A; got %s", text.Quote(line))
		}
		add(m[1], m[2])
		add(m[2], m[1])
		if len(links) > maxCaves {
			return c, text.Errorf(i+1, "more than %d caves", maxCaves)
		}
	}
	for _, cave := range []string{"start", "end"} {
		if links[cave] == nil {
			return c, fmt.Errorf("no cave is named %s", cave)
		}
	}
	return c, nil
}
