package graph_test

import (
	"fmt"
	"iter"
	"strings"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// From any number, add 1 or multiply by 3. The graph is endless.
func ExampleFunc() {
	g := graph.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 3)
	})
	fmt.Println(search.BFS(g, 1, search.Is(31)))
	// Output: {[1 3 9 10 30 31] 5} <nil>
}

// Adding costs 1, and multiplying 2.5.
func ExampleWeightedFunc() {
	g := graph.WeightedFunc(func(n int, visit func(int, float64)) {
		visit(n+1, 1)
		visit(n*3, 2.5)
	})
	fmt.Println(search.Dijkstra(g, 1, search.Is(31)))
	// Output: {[1 2 3 9 10 30 31] 9} <nil>
}

func ExampleFromMap() {
	g := graph.FromMap(map[string][]string{
		"quay": {"isle", "reef"},
		"isle": {"cove"},
		"reef": {"cove"},
	})
	fmt.Println(search.BFS(g, "quay", search.Is("cove")))
	fmt.Println(search.BFS(g, "cove", search.Is("quay"))) // edges have a direction
	// Output:
	// {[quay isle cove] 2} <nil>
	// {[] 0} search: no path
}

func ExampleFromSeq() {
	timetable := map[string]string{"quay": "isle reef", "isle": "cove", "reef": "cove"}
	g := graph.FromSeq(func(port string) iter.Seq[string] {
		return strings.FieldsSeq(timetable[port])
	})
	fmt.Println(search.BFS(g, "quay", search.Is("cove")))
	// Output: {[quay isle cove] 2} <nil>
}

// Each crossing costs the landing fee at its end.
func ExampleWithCosts() {
	ferries := graph.FromMap(map[string][]string{
		"quay": {"isle", "reef"},
		"isle": {"cove"},
		"reef": {"cove"},
	})
	fee := map[string]int{"isle": 5, "reef": 1, "cove": 2}
	g := graph.WithCosts(ferries, func(_, to string) int { return fee[to] })
	fmt.Println(search.Dijkstra(g, "quay", search.Is("cove")))
	// Output: {[quay reef cove] 3} <nil>
}

// A small number is its own index. Larger ones fall outside it, and are hashed.
func ExampleImplicit_WithIndex() {
	g := graph.Func(func(n int, visit func(int)) {
		visit(n + 1)
		visit(n * 3)
	}).WithIndex(100, func(n int) int { return n })
	fmt.Println(search.BFS(g, 1, search.Is(31)))
	// Output: {[1 3 9 10 30 31] 5} <nil>
}

func ExampleAdjacency() {
	g := new(graph.Adjacency[string, int])
	g.AddBoth("quay", "isle", 2)
	g.AddBoth("quay", "reef", 3)
	g.AddBoth("isle", "cove", 4)
	g.AddBoth("reef", "cove", 3)
	g.AddBoth("quay", "cove", 9)
	fmt.Println(g.Nodes())
	fmt.Println(search.Dijkstra(g, "quay", search.Is("cove")))

	g.RemoveNodes("isle", "reef")
	for e := range g.Edges() {
		fmt.Println(e.From, e.To, e.Cost)
	}
	// Output:
	// [quay isle reef cove]
	// {[quay isle cove] 6} <nil>
	// quay cove 9
	// cove quay 9
}

func ExampleAdjacency_SetEdgeCost() {
	usual := graph.FromEdges(nil, []graph.Edge[string, int]{{From: "quay", To: "cove", Cost: 20}})
	storm := usual.Clone()
	storm.SetEdgeCost("quay", "cove", 45)
	fmt.Println(usual.EdgeCost("quay", "cove"))
	fmt.Println(storm.EdgeCost("quay", "cove"))
	fmt.Println(storm.EdgeCost("cove", "quay"))
	// Output:
	// 20 true
	// 45 true
	// 0 false
}

func ExampleFilterEdges() {
	ferries := graph.FromMap(map[string][]string{
		"quay": {"cove", "isle"},
		"isle": {"cove"},
	})
	running := graph.FilterEdges(ferries, func(from, to string) bool { return from != "quay" || to != "cove" })
	fmt.Println(search.BFS(running, "quay", search.Is("cove")))
	// Output: {[quay isle cove] 2} <nil>
}
