package main

import (
	"context"
	"math/rand/v2"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/route"
)

// A terrain is a field whose open cells have costs.
type terrain struct {
	field
	costs   *grid.Grid[uint8]
	moves   grid.Moves
	maxCost int
}

// patches covers a field with squares of 8 by 8 cells, each of a cost from 1 to maxCost.
func patches(f field, m grid.Moves, maxCost int) terrain {
	r := rand.New(rand.NewPCG(5, 5))
	width, height := f.open.Width(), f.open.Height()
	squares := grid.Map(grid.New[uint8](width/8+1, height/8+1), func(uint8) uint8 { return uint8(1 + r.IntN(maxCost)) })
	t := terrain{f, grid.New[uint8](width, height), m, maxCost}
	for _, p := range grid.FindAll(f.open, true) {
		t.costs.Set(p, squares.At(grid.Pt(p.X/8, p.Y/8)))
	}
	return t
}

func (t terrain) weighted() *route.WeightedMap {
	return route.NewWeighted(t.costs.Width(), t.costs.Height(), t.moves, t.costs.At)
}

// goal is that of the field's longest query, which is in a large region.
func (t terrain) goal() grid.Point { return t.queries[len(t.queries)-1][1] }

// costsFrom gives the cost from the start of each query.
func (t terrain) costsFrom(cost func(grid.Point) float64) answer {
	costs := make(answer, len(t.queries))
	for i, q := range t.queries {
		costs[i] = cost(q[0])
	}
	return costs
}

func terrainWorkloads() (all []workload) {
	generated, published := generatedFields(), publishedFields()
	add := func(s fieldSource, group, variant string, m grid.Moves, maxCost int) {
		on := func(name string, scale int, setup func(terrain) func() answer) contender {
			return by(name, func() func() answer { return setup(patches(s.load(scale), m, maxCost)) })
		}
		all = append(all, workload{name: "Flow field on " + s.name + variant, contenders: func(scale int) []contender {
			return []contender{
				on("frontier", scale, newField), on("by hand", scale, fieldByHand), on("gruid", scale, gruidDijkstraMap),
			}
		}}, workload{name: "Field after an edit on " + s.name + variant, contenders: func(scale int) []contender {
			return []contender{on("frontier", scale, editAndUpdate), on("a new field", scale, newField)}
		}}, workload{name: "Weighted route on " + s.name + variant, contenders: func(scale int) []contender {
			return []contender{on("frontier", scale, weightedRoutes), on("gruid A*", scale, gruidWeightedRoutes)}
		}})
		if group != "" {
			for i, what := range []string{"Flow fields", "Fields after an edit", "Weighted routes"} {
				all[len(all)-3+i].group = what + group
			}
		}
	}
	add(generated[1], "", "", grid.EightNoCut, 6)
	all[0].growth = moreCells
	add(generated[1], "", ", costs to 255", grid.EightNoCut, 255)
	add(generated[1], "", ", even costs", grid.EightNoCut, 1)
	add(generated[1], "", ", even costs, four-way", grid.Four, 1)
	add(generated[1], "", ", four-way", grid.Four, 6)
	add(generated[1], "", ", hexagons", grid.Hex, 6)
	all = append(all, goalEditWorkload(generated[1]), sightWorkload(generated[0], ""), sightWorkload(generated[1], ""))
	for _, s := range published {
		add(s, " on the Moving AI maps", "", grid.EightNoCut, 6)
		all = append(all, sightWorkload(s, "Fields of view on the Moving AI maps"))
	}
	return all
}

func fieldCosts(t terrain, f *route.Field) answer {
	return t.costsFrom(func(p grid.Point) float64 {
		cost, _ := f.CostFrom(p)
		return cost
	})
}

func newField(t terrain) func() answer {
	m := t.weighted()
	return func() answer { return fieldCosts(t, must(m.Field(context.Background(), t.goal()))) }
}

// editAndUpdate makes one edit and one update in each run. The edits come in
// pairs: an open cell, chosen at random, is blocked or given another cost, and
// is then put back. The answer is the field's after a hundred such pairs.
func editAndUpdate(t terrain) func() answer {
	ctx, m, r := context.Background(), t.weighted(), rand.New(rand.NewPCG(6, 6))
	f, open := must(m.Field(ctx, t.goal())), grid.FindAll(t.open, true)
	p := open[0]
	edit := func() {
		cost := t.costs.At(p)
		if m.Cost(p) == cost {
			p = open[r.IntN(len(open))]
			cost = uint8((int(t.costs.At(p)) + 1 + r.IntN(t.maxCost)) % (t.maxCost + 1))
		}
		m.SetCost(p, cost)
		check(f.Update(ctx))
	}
	for range 200 {
		edit()
	}
	costs := fieldCosts(t, f)
	return func() answer {
		edit()
		return costs
	}
}

// goalEditWorkload is the worst case for a repair: the goal's own cost changes,
// and so does that of every route, which shows only as the repair goes on.
func goalEditWorkload(s fieldSource) workload {
	edit := func(t terrain) func() answer {
		m, goal := t.weighted(), t.goal()
		f := must(m.Field(context.Background(), goal))
		costs := fieldCosts(t, f)
		return func() answer {
			m.SetCost(goal, m.Cost(goal)%255+1)
			check(f.Update(context.Background()))
			return costs
		}
	}
	return workload{name: "Field after an edit at its goal on " + s.name, contenders: func(scale int) []contender {
		return []contender{
			by("frontier", func() func() answer { return edit(patches(s.load(scale), grid.EightNoCut, 6)) }),
			by("a new field", func() func() answer { return newField(patches(s.load(scale), grid.EightNoCut, 6)) }),
		}
	}}
}

func weightedRoutes(t terrain) func() answer {
	m, costs := t.weighted(), make(answer, len(t.queries))
	var cells []grid.Point
	return func() answer {
		for i, q := range t.queries {
			var err error
			cells, costs[i], err = m.AppendPath(context.Background(), cells[:0], q[0], q[1])
			check(err)
		}
		return costs
	}
}
