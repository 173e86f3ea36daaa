package route

// This file brings a Field up to date, by the method of Ramalingam and Reps.
// A field is right when each cell's potential is the best that its neighbours
// offer. An edit can break that only in the nine cells around it:
//
//  1. readingEdits lists those cells as suspects.
//  2. checking zeroes each suspect that has more than it is offered, and then
//     suspects the neighbours that may have relied on it.
//  3. seeding takes each cell that now has less than it is offered, and queues
//     the neighbour that offers most.
//  4. spreading, in spread.go, is Dijkstra's algorithm from those.
//
// Time is linear in the cells that change, but each costs several times what it
// does in a new field. So when the suspects pass a budget, clearing and
// placingGoals take the place of the first three stages.
//
// Every stage can stop after any cell. If the map is edited meanwhile, the work
// goes on, and what it gets wrong is again within one cell of an edit, which
// the next round reads. Edits therefore never undo work that has been done.

import (
	"math"
	"slices"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/memory"
)

type stage uint8

const (
	readingEdits stage = iota
	checking
	seeding
	widening
	clearing
	placingGoals
	spreading
)

// A repair is the state of an unfinished update. The map keeps it for the next.
type repair struct {
	stage stage
	next  int // how far the stage has gone

	// The cells to check, in order; ^cell for one that is near an edit.
	// The first kept have been checked, and are left for seeding.
	suspects []int32
	kept     int
	budget   int  // for len(suspects)
	counted  bool // whether budget allows for the size of the goals' regions

	queue   buckets
	distant seedHeap // seeds beyond the queue's ring
}

const suspectsPerEdit = 9

// repairBudget returns the number of suspects that take about half as long to
// check as a new field takes to make, given the cells of the map and how many
// of them the field reaches.
func repairBudget(cells, reached int) int { return 4*suspectsPerEdit + cells/512 + reached/8 }

func (f *Field) begin(first stage) {
	cells := len(f.m.tiles)
	r := f.m.repairs.get()
	if r == nil {
		r = &repair{suspects: make([]int32, 0, repairBudget(cells, cells)+suspectsPerEdit)}
	}
	r.suspects, r.kept, r.budget, r.counted = r.suspects[:0], 0, repairBudget(cells, 0), false
	r.queue.current = math.MaxInt64
	r.enter(first)
	f.work = r
}

func (r *repair) enter(s stage) { r.stage, r.next = s, 0 }

func (r *repair) bytes() int64 {
	return r.queue.bytes() + memory.Slice(r.suspects) + memory.Slice(r.distant)
}

// advance does a bounded amount of f's work.
func advance[P potential](f *Field, potentials []P) {
	switch r := f.work; r.stage {
	case readingEdits:
		readEdits(f, potentials)
	case checking:
		check(f, potentials)
	case seeding:
		seed(f, potentials)
	case widening:
		r.queue.clear()
		r.distant = r.distant[:0]
		f.narrow, f.wide, f.peak, f.version = nil, make([]int64, len(potentials)), maxPeak, f.m.version
		r.enter(placingGoals)
	case clearing:
		end := min(r.next+64*visitsPerCheck, len(potentials)) // a visit takes as long as clearing dozens
		clear(potentials[r.next:end])
		if r.next = end; end == len(potentials) {
			f.version = f.m.version
			r.enter(placingGoals)
		}
	case placingGoals:
		placeGoals(f, potentials)
	case spreading:
		spread(f, potentials)
	}
}

// affords reports whether checking that many suspects is within the budget.
func (f *Field) affords(suspects int) bool {
	r := f.work
	if suspects > r.budget && !r.counted {
		r.budget, r.counted = repairBudget(len(f.m.tiles), f.reach()), true
	}
	return suspects <= r.budget
}

// reach returns the number of cells that a new field would reach. It looks at
// only so many goals, and may then count too few.
func (f *Field) reach() (cells int) {
	var buffer [256]label
	seen, regions := buffer[:0], &f.m.open.regions
	goal, last := f.goals.nextSet(0), len(f.m.tiles)-1
	for i := 0; i < len(buffer) && goal < last; i, goal = i+1, f.goals.nextSet(goal+1) {
		if f.m.tiles[goal].cost == 0 {
			continue
		}
		if l := regions.of(goal); !slices.Contains(seen, l) {
			seen = append(seen, l)
			cells += int(regions.sizes[l])
		}
	}
	return cells
}

func readEdits[P potential](f *Field, potentials []P) {
	m, r := f.m, f.work
	behind := m.version - f.version
	if behind > uint64(len(m.edits)) || !f.affords(len(r.suspects)+suspectsPerEdit*int(behind)) {
		r.enter(clearing)
		return
	}
	for range min(behind, visitsPerCheck) {
		cell := int(m.edits[f.version%uint64(len(m.edits))])
		f.version++
		if m.tiles[cell].cost != 0 && f.goals.has(cell) {
			potentials[cell] = P(f.peak)
		}
		r.suspects = append(r.suspects, ^int32(cell))
		for _, stride := range m.strides {
			if m.tiles[cell+stride].cost != 0 {
				r.suspects = append(r.suspects, ^int32(cell+stride))
			}
		}
	}
	if f.version == m.version {
		r.enter(checking)
	}
}

func check[P potential](f *Field, potentials []P) {
	m, r := f.m, f.work
	for range visitsPerCheck {
		if r.next == len(r.suspects) {
			r.enter(seeding)
			return
		}
		cell := int(r.suspects[r.next])
		r.next++
		if cell < 0 {
			cell = ^cell
		} else if potentials[cell] == 0 {
			continue // it was suspected twice, and is kept already
		}
		here, t := int64(potentials[cell]), m.tiles[cell]
		if here == f.peak && t.cost != 0 {
			continue // a goal
		}
		offer, _ := bestOffer(m, potentials, cell, t.steps)
		if offer == here {
			continue
		}
		// Offers only fall from here on, so no seed can come before this.
		r.queue.current = min(r.queue.current, bucketOf(max(f.peak-offer-maxStep, 0)))
		r.suspects[r.kept] = int32(cell)
		r.kept++
		if offer > here {
			continue
		}
		potentials[cell] = 0
		straight, diagonal := here-int64(t.cost)*straightWeight, here-int64(t.cost)*m.weights[grid.UpRight]
		for set := below(potentials, cell, m.strides[grid.Down], t.steps, straight+1, diagonal+1); set != 0; set &= set - 1 {
			if next := cell + m.strides[set.first()]; potentials[next] != 0 {
				r.suspects = append(r.suspects, int32(next))
			}
		}
		if !f.affords(len(r.suspects)) {
			r.enter(clearing)
			return
		}
	}
}

func seed[P potential](f *Field, potentials []P) {
	m, r := f.m, f.work
	end := min(r.next+visitsPerCheck, r.kept)
	for _, cell := range r.suspects[r.next:end] {
		if offer, d := bestOffer(m, potentials, int(cell), m.tiles[cell].steps); offer > int64(potentials[cell]) {
			from := int(cell) + m.strides[d]
			r.enqueue(from, int64(potentials[from]), f.peak)
		}
	}
	if r.next = end; end == r.kept {
		r.enter(spreading)
	}
}

func placeGoals[P potential](f *Field, potentials []P) {
	r := f.work
	r.queue.current = 0
	for range visitsPerCheck {
		goal := f.goals.nextSet(r.next)
		if goal == len(potentials)-1 {
			r.enter(spreading)
			return
		}
		if r.next = goal + 1; f.m.tiles[goal].cost != 0 {
			potentials[goal] = P(f.peak)
			r.enqueue(goal, f.peak, f.peak)
		}
	}
}
