package matching

import (
	"context"
	"math"
	"math/rand/v2"
	"testing"
)

func unlimited(int64) error { return nil }

func add[W Weight](g *Graph[W], column int, cost W) {
	_ = g.Add(context.Background(), []int32{int32(column)}, []W{cost}, unlimited)
}

func randomGraph[W Weight](r *rand.Rand, rows, columns, degree int, cost func(i, j int) W) *Graph[W] {
	g := &Graph[W]{Links: Links{First: []int32{0}, Columns: columns}}
	for i := range rows {
		for range r.IntN(2*degree + 1) {
			j := r.IntN(columns)
			add(g, j, cost(i, j))
		}
		g.First = append(g.First, int32(len(g.To)))
	}
	return g
}

// improvable reports whether a matching can be made larger or cheaper: whether
// its residual graph has a negative cycle, when each pair earns a large reward.
func improvable[W Weight](g *Graph[W], pairs []Pair[W], reward, tolerance W) bool {
	type arc struct {
		from, to int
		cost     W
	}
	hub := g.rows() + g.Columns
	var arcs []arc
	matched := make([]bool, hub)
	for _, p := range pairs {
		i, j := int(p.Row), g.rows()+int(p.Column)
		if matched[i] || matched[j] {
			return true
		}
		matched[i], matched[j], arcs = true, true, append(arcs, arc{j, i, reward - p.Cost})
	}
	for v, used := range matched {
		if used == (v < g.rows()) {
			arcs = append(arcs, arc{v, hub, 0})
		} else {
			arcs = append(arcs, arc{hub, v, 0})
		}
	}
	for i := range g.rows() {
		columns, costs := g.edges(int32(i))
		for k, j := range columns {
			arcs = append(arcs, arc{i, g.rows() + int(j), costs[k] - reward})
		}
	}
	dist, changed := make([]W, hub+1), true
	for round := 0; changed && round <= len(dist); round++ {
		changed = false
		for _, a := range arcs {
			if d := dist[a.from] + a.cost; d < dist[a.to]-tolerance {
				dist[a.to], changed = d, true
			}
		}
	}
	return changed
}

// These graphs are large enough to be repriced.
func TestSolutionsCannotBeImproved(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 300 {
		rows, degree, spread := 20+r.IntN(130), 1+r.IntN(12), 1+r.Int64N(1<<r.IntN(12))
		columns := rows + r.IntN(11) - 5
		cost := func(i, j int) int64 { return r.Int64N(spread) + int64(round%3*i*j+round%2*j) - 20 }
		ints := randomGraph(r, rows, columns, degree, cost)
		pairs, err := Ints(t.Context(), ints, unlimited)
		if err != nil || improvable(ints, pairs, 1e8, 0) || !improvable(ints, pairs[1:], 1e8, 0) {
			t.Fatalf("round %d, integers: not the best matching (error %v)", round, err)
		}
		floats := randomGraph(r, rows, columns, degree, func(i, j int) float64 { return float64(cost(i, j)) / 10 })
		if pairs, err := Floats(t.Context(), floats, unlimited); err != nil || improvable(floats, pairs, 1e7, 1e-5) {
			t.Fatalf("round %d, floats: not the best matching (error %v)", round, err)
		}
	}
}

// contested returns a square graph in which all rows prefer the same columns,
// which calls for an auction. Each row has its own column, and degree others.
func contested[W Weight](r *rand.Rand, n, degree int, unit, forbidden W) *Graph[W] {
	g := &Graph[W]{Links: Links{First: []int32{0}, Columns: n}}
	for i := range n {
		add(g, i, W(i*i)*unit)
		for k, j := range r.Perm(n)[:degree] {
			if i == 0 && k == 0 {
				add(g, j, forbidden)
			} else if i%10 != 9 {
				add(g, j, W(i*j+r.IntN(9))*unit)
			}
		}
		g.First = append(g.First, int32(len(g.To)))
	}
	return g
}

func TestContestedSolutionsCannotBeImproved(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for _, size := range [][2]int{{30, 30}, {60, 10}, {200, 6}, {150, 150}} {
		n, degree := size[0], size[1]
		ints := contested[int64](r, n, degree, 1, 1e7)
		if pairs, err := Ints(t.Context(), ints, unlimited); err != nil || improvable(ints, pairs, 1e10, 0) {
			t.Errorf("%v, integers: not the best matching (error %v)", size, err)
		}
		// One huge cost must not cost the others their precision.
		floats := contested(r, n, degree, 0.1, 1e30)
		if pairs, err := Floats(t.Context(), floats, unlimited); err != nil || improvable(floats, pairs, 1e8, 1e-4) {
			t.Errorf("%v, floats: not the best matching (error %v)", size, err)
		}
	}
}

// Searches alone read this table about n/3 times.
func TestAuctionSavesWork(t *testing.T) {
	const n = 600
	g := contested[int64](rand.New(rand.NewPCG(7, 8)), n, n, 1, 0)
	if a := assign(t.Context(), g); a.work > n/5*a.size() {
		t.Errorf("read the graph %d times", a.work/a.size())
	}
}

// Adding an amount to all the costs of a row or a column changes no choice
// between perfect matchings, however wide it makes the costs.
func TestWideCostsGiveTheSameTotal(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		n, spread := 2+r.IntN(40), int64(1)<<r.IntN(16)
		narrow := &Graph[int64]{Links: Links{First: []int32{0}, Columns: n}}
		wide := &Graph[int64]{Links: Links{First: []int32{0}, Columns: n}}
		byColumn := make([]int64, n)
		for j := range byColumn {
			byColumn[j] = r.Int64N(math.MaxInt64 - spread)
		}
		for range n {
			byRow := -r.Int64()
			for j := range n {
				c := r.Int64N(spread)
				add(narrow, j, c)
				add(wide, j, c+byRow+byColumn[j])
			}
			narrow.First = append(narrow.First, int32(len(narrow.To)))
			wide.First = narrow.First
		}
		total := func(g *Graph[int64]) (sum int64) {
			pairs, _ := Ints(t.Context(), g, unlimited)
			for _, p := range pairs {
				sum += 1<<32 + narrow.cost[int(p.Row)*n+int(p.Column)]
			}
			return sum
		}
		if got, want := total(wide), total(narrow); got != want {
			t.Fatalf("%d rows: total %#x, want %#x", n, got, want)
		}
	}
}
