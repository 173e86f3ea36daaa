package hashmaze_test

import (
	"crypto/md5"
	"testing"

	"github.com/frontier/frontier/hashmaze"
)

// longestByHand is the plain solution: a queue of routes, each hashed whole.
func longestByHand(passcode string) (longest int) {
	type item struct {
		x, y  int
		route string
	}
	for queue := []item{{}}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if at.x == 3 && at.y == 3 {
			longest = len(at.route)
			continue
		}
		sum := md5.Sum([]byte(passcode + at.route))
		if sum[0]>>4 > 10 && at.y > 0 {
			queue = append(queue, item{at.x, at.y - 1, at.route + "U"})
		}
		if sum[0]&15 > 10 && at.y < 3 {
			queue = append(queue, item{at.x, at.y + 1, at.route + "D"})
		}
		if sum[1]>>4 > 10 && at.x > 0 {
			queue = append(queue, item{at.x - 1, at.y, at.route + "L"})
		}
		if sum[1]&15 > 10 && at.x < 3 {
			queue = append(queue, item{at.x + 1, at.y, at.route + "R"})
		}
	}
	return longest
}

func BenchmarkLongest(b *testing.B) {
	for _, passcode := range append([]string{"ihgpwlah"}, livelyPasscodes(3)...) {
		want := longestByHand(passcode)
		b.Run("passcode="+passcode+"/by=hand", func(b *testing.B) {
			for b.Loop() {
				longestByHand(passcode)
			}
		})
		b.Run("passcode="+passcode+"/by=frontier", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if route, err := (hashmaze.Maze{Passcode: passcode}).Longest(b.Context()); err != nil || len(route) != want {
					b.Fatalf("got %d steps, %v; want %d", len(route), err, want)
				}
			}
		})
	}
}

func BenchmarkNeighbors(b *testing.B) {
	m := hashmaze.Maze{Passcode: "ihgpwlah"}
	start := m.Start()
	for b.Loop() {
		m.Neighbors(start, func(hashmaze.State) {})
	}
}
