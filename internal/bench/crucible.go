package main

import (
	"math/rand/v2"

	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// A cart crosses a square of digits, paying for each that it enters. It cannot
// reverse, or go more than three steps straight.
type cart struct{ X, Y, Dir, Run int }

type digits struct {
	side  int
	costs []uint8
}

func newDigits(side int) *digits {
	r := rand.New(rand.NewPCG(1, 1))
	d := &digits{side, make([]uint8, side*side)}
	for i := range d.costs {
		d.costs[i] = uint8(1 + r.IntN(9))
	}
	return d
}

var cartDX, cartDY = [4]int{1, 0, -1, 0}, [4]int{0, 1, 0, -1}

func (d *digits) edges(c cart, visit func(cart, int)) {
	for turn := 3; turn <= 5; turn++ {
		dir := (c.Dir + turn) & 3
		next := cart{c.X + cartDX[dir], c.Y + cartDY[dir], dir, 1}
		if dir == c.Dir {
			next.Run = c.Run + 1
		}
		if next.Run <= 3 && uint(next.X) < uint(d.side) && uint(next.Y) < uint(d.side) {
			visit(next, int(d.costs[next.Y*d.side+next.X]))
		}
	}
}

func (d *digits) arrived(c cart) bool { return c.X == d.side-1 && c.Y == d.side-1 }
func (d *digits) index(c cart) int    { return (c.Y*d.side+c.X)<<4 | c.Dir<<2 | c.Run }

func (d *digits) solve(g graph.Weighted[cart, int]) answer {
	return answer{float64(must(search.Dijkstra(g, cart{}, d.arrived)).Cost)}
}

// solveGonum leads every goal to one more node, since gonum takes a single target.
func (d *digits) solveGonum() answer {
	const end = -1
	_, cost := path.DijkstraFromTo(simple.Node(0), simple.Node(end), gonumImplicit{
		edges: func(id int64, visit func(int64)) {
			i := int(id)
			if c := (cart{i >> 4 % d.side, i >> 4 / d.side, i >> 2 & 3, i & 3}); d.arrived(c) {
				visit(end)
			} else if id != end {
				d.edges(c, func(next cart, _ int) { visit(int64(d.index(next))) })
			}
		},
		weight: func(_, to int64) float64 {
			if to == end {
				return 0
			}
			return float64(d.costs[to>>4])
		},
	})
	return answer{cost}
}

var crucibleWorkload = workload{name: "Dijkstra on structs", growth: "446x446: 10x the states", contenders: func(scale int) []contender {
	on := func(solve func(d *digits) answer) func() func() answer {
		return func() func() answer {
			d := newDigits(sized(scale, 141, 446))
			return func() answer { return solve(d) }
		}
	}
	return []contender{
		by("frontier", on(func(d *digits) answer { return d.solve(graph.WeightedFunc(d.edges)) })),
		by("frontier, indexed", on(func(d *digits) answer {
			return d.solve(graph.WeightedFunc(d.edges).WithIndex(16*len(d.costs), d.index))
		})),
		by("flat arrays", on((*digits).solveFlat)),
		by("by hand", on(func(d *digits) answer {
			_, cost := aStarByHand(d.edges, cart{}, d.arrived, nil)
			return answer{float64(cost)}
		})),
		by("gonum", on((*digits).solveGonum)),
	}
}}
