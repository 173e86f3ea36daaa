package route

import (
	"context"
	"math"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/memory"
)

// A Field leads every cell of a [WeightedMap] to its nearest goal. It is also
// known as a flow field or a Dijkstra map: one search serves any number of
// units, each of which asks [Field.Next] for its step.
//
// Any number of fields may share a map, and one that is dropped costs nothing.
// Any number of goroutines may read a Field at once. [Field.Update] writes its
// own field only, so it must not overlap another call on that field, but
// different fields may be updated at once.
//
// Encoders such as encoding/json see nothing in a Field. Save its goals beside
// the map's costs: the field that [WeightedMap.Field] makes of them is the same.
type Field struct {
	m     *WeightedMap
	goals bitmap // by cell; the last cell, which is blocked, is set to end scans

	// Potentials by cell, in 32 bits until a cost needs more. One of the two is nil.
	narrow []int32
	wide   []int64
	peak   int64

	version uint64  // of the map: earlier edits have been taken in, or handed to work
	work    *repair // nil unless an update is unfinished
}

// Field returns the field of the given goals. A goal counts only while it is
// open, so one that is blocked is no error; one outside the map is
// [ErrEndpoint]. With no open goal, a field leads nowhere.
//
// Time is linear in the cells. A field takes about 4 bytes a cell, or 8 once a
// route on it has cost more than 30 million. If that is more than
// [search.WithMemoryLimit] allows, the error is [search.ErrLimit]. If ctx is
// done first, the error is ctx's.
func (m *WeightedMap) Field(ctx context.Context, goals ...grid.Point) (*Field, error) {
	for _, goal := range goals {
		if !m.open.contains(goal) {
			return nil, m.open.checkEndpoint("goal", goal)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if err := memory.NewMeter(ctx).Check(memory.Of[int32](len(m.tiles)), smallerMap); err != nil {
		return nil, err
	}
	f := &Field{m: m, goals: newBitmap(len(m.tiles)), narrow: make([]int32, len(m.tiles)), peak: math.MaxInt32, version: m.version}
	for _, goal := range goals {
		f.goals.put(m.open.cell(goal), true)
	}
	f.goals.put(len(m.tiles)-1, true)
	f.begin(placingGoals)
	if err := f.Update(ctx); err != nil {
		return nil, err
	}
	return f, nil
}

// Next returns the first step of a cheapest route from p to a goal. Of steps
// that tie, it takes the first in the order of [grid.Moves.Dirs]. It returns p
// and false at a goal, and where none can be reached. It takes constant time.
//
// Between an edit and an [Field.Update] that returns nil, the step may not be
// the best, and there may be none where there is a route. It is never one that
// the map now forbids.
func (f *Field) Next(p grid.Point) (grid.Point, bool) {
	if f.wide != nil {
		return nextStep(f.m, f.wide, p)
	}
	return nextStep(f.m, f.narrow, p)
}

func nextStep[P potential](m *WeightedMap, potentials []P, p grid.Point) (grid.Point, bool) {
	if !m.open.contains(p) {
		return p, false
	}
	cell := m.open.cell(p)
	here, steps := int64(potentials[cell]), m.tiles[cell].steps
	// A step must raise the potential, or units on a stale field could walk in circles.
	steps &^= below(potentials, cell, m.strides[grid.Down], steps, here+1, here+1)
	if here == 0 || steps == 0 {
		return p, false
	}
	_, d := bestOffer(m, potentials, cell, steps)
	return p.Step(d), true
}

// CostFrom returns the cost of a cheapest route from p to a goal, which is 0 at
// a goal. It returns false if p is blocked or outside the map, or if no goal can
// be reached. Like [Field.Next], it may be stale after an edit.
func (f *Field) CostFrom(p grid.Point) (float64, bool) {
	if f.m.Cost(p) == 0 {
		return 0, false
	}
	var here int64
	if cell := f.m.open.cell(p); f.wide != nil {
		here = f.wide[cell]
	} else {
		here = int64(f.narrow[cell])
	}
	if here == 0 {
		return 0, false
	}
	return float64(f.peak-here) / straightWeight, true
}

// Update catches up with [WeightedMap.SetCost]. Once it returns nil, f equals a
// new field of the same goals. It redoes only the cells whose costs the edits
// affect, unless they or the edits are so many that starting again is quicker,
// and so takes at most about twice the time of a new field. It allocates
// nothing once the working memory that the map keeps has grown large enough.
//
// The errors are ctx's and [search.ErrLimit], as for [WeightedMap.Field].
// Neither loses anything: the next Update goes on from there, even if the map
// has changed again, so a deadline can spread the work over frames. A field
// that is up to date returns nil without looking at ctx.
func (f *Field) Update(ctx context.Context) error {
	if f.work == nil && f.version == f.m.version {
		return nil
	}
	meter := memory.NewMeter(ctx)
	for f.work != nil || f.version != f.m.version {
		if err := ctx.Err(); err != nil {
			return err
		}
		if f.work == nil {
			f.begin(readingEdits)
		}
		if err := meter.Check(f.bytes(), smallerMap); err != nil {
			return err
		}
		if f.wide != nil {
			advance(f, f.wide)
		} else {
			advance(f, f.narrow)
		}
	}
	return nil
}

// bytes returns the memory that the next stage of f's work needs.
func (f *Field) bytes() int64 {
	potentials := memory.Slice(f.narrow)
	if f.wide != nil || f.work.stage == widening {
		potentials = memory.Of[int64](len(f.m.tiles))
	}
	return potentials + memory.Slice(f.goals) + f.work.bytes()
}
