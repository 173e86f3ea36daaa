package graph_test

import (
	"slices"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/graphtest"
)

func TestFilterEdges(t *testing.T) {
	a := graphtest.Parse[int]("a>b:2 a>c:3 a>b:4 c>a:5").Stored()
	closed := "b"
	g := graph.FilterEdges(a, func(from, to string) bool { return from != "a" || to != closed })
	if got := listEdges(g, "a"); got != "c | c3" {
		t.Errorf("edges %q", got)
	}
	if g.IndexLen() != 3 || g.NodeIndex("c") != 2 {
		t.Errorf("length %d, index %d", g.IndexLen(), g.NodeIndex("c"))
	}
	closed = "c"
	a.AddNode("d")
	if order, err := graph.TopoSort(g); err != nil || !slices.Equal(order, []string{"c", "a", "b", "d"}) {
		t.Errorf("after changes, the order is %v, %v", order, err)
	}
}
