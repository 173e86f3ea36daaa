package main

import (
	"context"
	"crypto/md5"
	"fmt"

	"github.com/frontier/frontier/hashmaze"
)

// longestByHand is a plain queue over crypto/md5. It gives 0 if there is no route.
func longestByHand(passcode string) (longest int) {
	type state struct {
		x, y int
		text []byte
	}
	for queue := []state{{text: []byte(passcode)}}; len(queue) > 0; queue = queue[1:] {
		s := queue[0]
		if s.x == 3 && s.y == 3 {
			longest = len(s.text) - len(passcode)
			continue
		}
		sum := md5.Sum(s.text)
		for i, door := range [4]byte{sum[0] >> 4, sum[0] & 15, sum[1] >> 4, sum[1] & 15} {
			x, y := s.x+[4]int{0, 0, -1, 1}[i], s.y+[4]int{-1, 1, 0, 0}[i]
			if door > 10 && x >= 0 && x < 4 && y >= 0 && y < 4 {
				text := append(append(make([]byte, 0, len(s.text)+1), s.text...), "UDLR"[i])
				queue = append(queue, state{x, y, text})
			}
		}
	}
	return longest
}

func longestFrontier(passcode string) int {
	route, _ := hashmaze.Maze{Passcode: passcode}.Longest(context.Background())
	return len(route)
}

// Most passcodes lock the maze within a few steps, so each run takes the first
// five with a route of 100 steps or more.
var mazeWorkload = workload{name: "Hash maze, 5 passcodes", growth: "50 passcodes", contenders: func(scale int) []contender {
	on := func(longest func(string) int) func() func() answer {
		return func() func() answer {
			var passcodes []string
			for i := 0; len(passcodes) < 5*scale; i++ {
				if passcode := fmt.Sprintf("maze%04d", i); longestFrontier(passcode) >= 100 {
					passcodes = append(passcodes, passcode)
				}
			}
			return func() (lengths answer) {
				for _, passcode := range passcodes {
					lengths = append(lengths, float64(longest(passcode)))
				}
				return lengths
			}
		}
	}
	return []contender{
		by("frontier", on(longestFrontier)),
		{name: "frontier, purego", setup: on(longestFrontier), tags: "purego"},
		by("by hand", on(longestByHand)),
	}
}}
