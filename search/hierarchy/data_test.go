package hierarchy_test

import (
	"compress/gzip"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/graph/dimacs"
	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/movingai"
	"github.com/frontier/frontier/internal/datatest"
	"github.com/frontier/frontier/search/hierarchy"
)

type roads = *graph.Adjacency[int, int64]

func must[V any](v V, err error) V {
	if err != nil {
		panic(err)
	}
	return v
}

func openData(tb testing.TB, elem ...string) io.Reader {
	f := must(os.Open(datatest.Path(tb, elem...)))
	tb.Cleanup(func() { _ = f.Close() })
	if strings.HasSuffix(f.Name(), ".gz") {
		return must(gzip.NewReader(f))
	}
	return f
}

func newYork(tb testing.TB) roads {
	return must(dimacs.Read(openData(tb, "dimacs", "NY-reassembled.gr.gz")))
}

// shuffled returns g with its nodes renamed and reordered, and with each edge's
// cost multiplied by its own factor from 1 to 2.
func shuffled(g roads) roads {
	r := rand.New(rand.NewPCG(2, 2))
	name, out := r.Perm(g.IndexLen()), new(graph.Adjacency[int, int64])
	for v := range name {
		out.AddNode(v + 1)
	}
	for e := range g.Edges() {
		out.AddEdge(name[e.From-1]+1, name[e.To-1]+1, e.Cost+r.Int64N(e.Cost+1))
	}
	return out
}

// town returns streets on a square lattice, as dense as New York's and connected.
func town(side int) roads {
	r := rand.New(rand.NewPCG(3, 3))
	g := new(graph.Adjacency[int, int64])
	for v := range side * side {
		g.AddNode(v + 1)
	}
	for v := range side * side {
		if v%side > 0 {
			g.AddBoth(v+1, v, 100+r.Int64N(2500))
		}
		if v >= side && (v%side == 0 || r.IntN(5) < 2) {
			g.AddBoth(v+1, v+1-side, 100+r.Int64N(2500))
		}
	}
	return g
}

// gameMap returns the open cells of a Moving AI map, numbered from 1, and their numbers.
func gameMap(tb testing.TB, name string) (*graph.Adjacency[int, float64], map[grid.Point]int) {
	terrain := must(movingai.ReadMap(openData(tb, "movingai", name+".map")))
	g, number := new(graph.Adjacency[int, float64]), map[grid.Point]int{}
	for p, cell := range terrain.All() {
		if cell.Open() {
			number[p] = len(number) + 1
			g.AddNode(number[p])
		}
	}
	for p := range terrain.All() {
		for q := range terrain.Neighbors(p, grid.Eight) {
			if number[p] > 0 && number[q] > 0 && number[grid.Pt(p.X, q.Y)] > 0 && number[grid.Pt(q.X, p.Y)] > 0 {
				g.AddEdge(number[p], number[q], math.Sqrt(float64(p.Manhattan(q))))
			}
		}
	}
	return g, number
}

func TestTown(t *testing.T) {
	g := shuffled(town(70))
	checkRouter(t, rand.New(rand.NewPCG(4, 4)), must(hierarchy.New(t.Context(), g)), g, 0)
}

func TestRoadNetworks(t *testing.T) {
	for name, want := range map[string]int64{"rome99.gr": 116006476, "NY-reassembled.gr.gz": 186686642878} {
		g := must(dimacs.Read(openData(t, "dimacs", name)))
		if testing.Short() && g.IndexLen() > 10_000 {
			continue
		}
		router := must(hierarchy.New(t.Context(), g))
		var sum int64
		for _, c := range must(router.Table(t.Context(), []int{1}, g.Nodes())).Cost[0] {
			sum += c
		}
		if sum != want {
			t.Errorf("%s: the costs from node 1 add up to %d, want %d", name, sum, want)
		}
		checkRouter(t, rand.New(rand.NewPCG(5, 5)), router, g, 0)
	}
}

func TestPublishedScenarios(t *testing.T) {
	g, number := gameMap(t, "lak303d")
	router := must(hierarchy.New(t.Context(), g))
	for _, s := range must(movingai.ReadScenarios(openData(t, "movingai", "lak303d.map.scen"))) {
		path := must(router.Find(t.Context(), number[s.Start], number[s.Goal]))
		if checkPath(t, g, path, number[s.Start], number[s.Goal]); math.Abs(path.Cost-s.Cost) > s.Tolerance {
			t.Errorf("%v: got a cost of %v", s, path.Cost)
		}
	}
}
