package main

import (
	"context"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/search"
)

// pathCounter is the recursion over a visited array that one writes by hand.
type pathCounter struct {
	width, height int
	visited       [64]bool
}

func (c *pathCounter) from(x, y int) (n uint64) {
	if x == c.width-1 && y == c.height-1 {
		return 1
	}
	i := y*c.width + x
	c.visited[i] = true
	if y > 0 && !c.visited[i-c.width] {
		n += c.from(x, y-1)
	}
	if x+1 < c.width && !c.visited[i+1] {
		n += c.from(x+1, y)
	}
	if y+1 < c.height && !c.visited[i+c.width] {
		n += c.from(x, y+1)
	}
	if x > 0 && !c.visited[i-1] {
		n += c.from(x-1, y)
	}
	c.visited[i] = false
	return n
}

var pathsWorkload = workload{name: "Simple paths on 6x6", growth: "6x7: 16x the paths", contenders: func(scale int) []contender {
	width, height := 6, sized(scale, 6, 7)
	count := func(workers int) func() func() answer {
		return direct(func() answer {
			g := grid.New[bool](width, height).Graph(grid.Four, nil)
			e := search.Paths(g, grid.Point{}, search.Is(grid.Pt(width-1, height-1)))
			e.Workers = workers
			return answer{float64(must(e.Count(context.Background())))}
		})
	}
	return []contender{
		by("frontier", count(1)),
		by("frontier, 2 workers", count(2)),
		by("by hand", direct(func() answer {
			return answer{float64((&pathCounter{width: width, height: height}).from(0, 0))}
		})),
	}
}}
