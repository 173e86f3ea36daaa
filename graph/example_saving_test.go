package graph_test

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"fmt"
	"log"
	"slices"

	"github.com/frontier/frontier/graph"
)

// A graph is saved as its nodes and edges. Without the nodes, the reef would be lost.
func ExampleFromEdges_json() {
	type saved struct {
		Nodes []string
		Edges []graph.Edge[string, int]
	}
	var ferries graph.Adjacency[string, int]
	ferries.AddEdge("quay", "cove", 20)
	ferries.AddNode("reef")

	data, err := json.Marshal(saved{ferries.Nodes(), slices.Collect(ferries.Edges())})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(string(data))

	var s saved
	if err := json.Unmarshal(data, &s); err != nil {
		log.Fatal(err)
	}
	loaded := graph.FromEdges(s.Nodes, s.Edges)
	fmt.Println(loaded.Nodes(), slices.Collect(loaded.Edges()))
	// Output:
	// {"Nodes":["quay","cove","reef"],"Edges":[{"From":"quay","To":"cove","Cost":20}]}
	// [quay cove reef] [{quay cove 20}]
}

func ExampleFromEdges_gob() {
	type saved struct {
		Nodes []string
		Edges []graph.Edge[string, int]
	}
	var ferries graph.Adjacency[string, int]
	ferries.AddBoth("quay", "cove", 20)

	var file bytes.Buffer
	if err := gob.NewEncoder(&file).Encode(saved{ferries.Nodes(), slices.Collect(ferries.Edges())}); err != nil {
		log.Fatal(err)
	}

	var s saved
	if err := gob.NewDecoder(&file).Decode(&s); err != nil {
		log.Fatal(err)
	}
	fmt.Println(graph.FromEdges(s.Nodes, s.Edges).EdgeCost("cove", "quay"))
	// Output: 20 true
}
