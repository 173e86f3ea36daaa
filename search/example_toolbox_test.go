package search_test

import (
	"context"
	"fmt"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// ferries returns four ports, with two equally good ways from the first to the last.
func ferries() *graph.Adjacency[string, int] {
	g := new(graph.Adjacency[string, int])
	g.AddBoth("quay", "isle", 2)
	g.AddBoth("quay", "reef", 3)
	g.AddBoth("isle", "cove", 4)
	g.AddBoth("reef", "cove", 3)
	g.AddBoth("quay", "cove", 9)
	return g
}

func ExampleIDAStar() {
	g := graph.Func(func(n int, visit func(int)) { visit(n + 1); visit(n * 3) })
	fmt.Println(search.IDAStar(context.Background(), g, 1, search.Is(31), nil))
	// Output: {[1 3 9 10 30 31] 5} <nil>
}

func ExampleBidirectional() {
	g := ferries()
	fmt.Println(search.Bidirectional(context.Background(), g, g.Reversed(), "isle", "reef"))
	// Output: {[isle quay reef] 5} <nil>
}

func ExampleBidirectionalBFS() {
	g := ferries() // its own reverse, as every ferry runs both ways
	fmt.Println(search.BidirectionalBFS(context.Background(), g, g, "quay", "cove"))
	// Output: {[quay cove] 1} <nil>
}

func ExampleRanked() {
	for p, err := range search.Ranked(context.Background(), ferries(), "isle", search.Is("reef")) {
		if err != nil || p.Cost > 10 {
			break
		}
		fmt.Println(p.Cost, p.Nodes)
	}
	// Output:
	// 5 [isle quay reef]
	// 7 [isle cove reef]
}

func ExampleAllBest() {
	ctx := context.Background()
	best, _ := search.AllBest(ctx, ferries(), "quay", search.Is("cove"))
	n, _ := best.Count(ctx)
	fmt.Println(n, "paths cost", best.Cost, "and use", best.Nodes())
	for p := range best.All() {
		fmt.Println(p.Nodes)
	}
	// Output:
	// 2 paths cost 6 and use [quay isle reef cove]
	// [quay isle cove]
	// [quay reef cove]
}

func ExampleBellmanFord() {
	g := ferries()
	g.AddEdge("reef", "isle", -2) // paid to carry the post
	tree, _ := search.BellmanFord(context.Background(), g, "quay")
	fmt.Println(tree.PathTo("cove"))

	g.AddEdge("isle", "reef", 1)
	_, err := search.BellmanFord(context.Background(), g, "quay")
	fmt.Println(err)
	// Output:
	// {[quay reef isle cove] 5} <nil>
	// graph: cycle: reef -> isle -> reef
}

func ExampleAllPairs() {
	pairs, _ := search.AllPairs(context.Background(), ferries(), "isle", "reef", "cove")
	fmt.Println(pairs["isle"].CostTo("cove"))
	fmt.Println(pairs["isle"].PathTo("reef"))
	// Output:
	// 4 true
	// {[isle quay reef] 5} <nil>
}

// A knapsack: each step takes the next item or leaves it.
func ExampleBranchAndBound() {
	type bag struct{ next, room, value int }
	weights, values := []int{5, 4, 6, 3}, []int{10, 40, 30, 50}
	g := graph.Func(func(b bag, visit func(bag)) {
		if i := b.next; i < len(weights) {
			visit(bag{i + 1, b.room, b.value})
			if weights[i] <= b.room {
				visit(bag{i + 1, b.room - weights[i], b.value + values[i]})
			}
		}
	})
	score := func(b bag) int { return b.value }
	mostToGain := func(b bag) int { return 50 * (len(values) - b.next) }
	bound := func(b bag) int { return score(b) + mostToGain(b) }
	_, best, err := search.BranchAndBound(context.Background(), g, bag{room: 10}, score, bound)
	fmt.Println(best, err)

	// A mistake: unlike the estimate of A*, what remains is not a bound by itself.
	_, best, err = search.BranchAndBound(context.Background(), g, bag{room: 10}, score, mostToGain)
	fmt.Println(best, err)
	// Output:
	// 90 <nil>
	// 70 <nil>
}

// A narrow beam takes the early gain, and misses the greater one.
func ExampleBeam() {
	g := graph.FromMap(map[int][]int{0: {5, 1}, 5: {6}, 1: {9}})
	for width := 1; width <= 2; width++ {
		fmt.Println(search.Beam(context.Background(), g, 0, func(v int) int { return v }, nil, width))
	}
	// Output:
	// [0 5 6] 6 <nil>
	// [0 1 9] 9 <nil>
}
