package search

import (
	"errors"
	"fmt"
	"math"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/internal/batch"
	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/nodes"
)

// The enumerator has two engines. A descent (enumerator_descent.go) goes depth
// first, and a sweep (enumerator_sweep.go) a level of the worklist at a time.
// This file holds what they share.

var (
	errEnumStopped  = errors.New("search: the caller left the loop")
	errEnumOverflow = fmt.Errorf("%w: a path costs too much; use a wider cost type", graph.ErrOverflow)
)

// An enumAim is what a call wants of the paths.
type enumAim uint8

const (
	listPaths enumAim = iota
	countPaths
	longestPath
)

// An enumJob is one call's copy of an Enumerator, with a positive MaxSteps.
type enumJob[T comparable, C graph.Cost] struct {
	Enumerator[T, C]
	aim  enumAim
	hook *batch.Graph[T] // if the graph is one and the rules allow it
}

// enumMaxHeld keeps depths and places in the worklist within 32 bits.
const enumMaxHeld = 1 << 29

func (e *Enumerator[T, C]) job(aim enumAim) *enumJob[T, C] {
	if e.goal == nil || e.unweighted == nil && e.weighted == nil {
		panic("search: Enumerator without a graph or a goal; pass both to Paths or WeightedPaths")
	}
	if e.Order > Preorder {
		panic(fmt.Sprintf("search: unknown Order %d; use ByLength or Preorder", e.Order))
	}
	job := &enumJob[T, C]{Enumerator: *e, aim: aim}
	if e.MaxSteps <= 0 {
		job.MaxSteps = math.MaxInt
		if g, ok := e.unweighted.(batch.Graph[T]); ok && e.Repeats && e.Allow == nil && e.Workers <= 1 {
			job.hook = &g
		}
	}
	return job
}

// maxHeld returns the most nodes that may be held, if each takes nodeBytes.
func (j *enumJob[T, C]) maxHeld(nodeBytes int64) int {
	switch {
	case j.MaxNodes < 0:
		return enumMaxHeld
	case j.MaxNodes > 0:
		return min(j.MaxNodes, enumMaxHeld)
	}
	return int(nodes.Budget / nodeBytes)
}

func enumLimitError(held int) error {
	return nodes.LimitError(held, "raise MaxNodes, or make it negative for no limit")
}

// A pathSum is the cost of a path, or the fact that it overflows.
type pathSum[C graph.Cost] struct {
	cost     C
	overflow bool
}

func (s pathSum[C]) plus(c C) pathSum[C] {
	sum, ok := cost.Add(s.cost, c)
	return pathSum[C]{sum, s.overflow || !ok}
}

// A pathTally sums up a run of paths.
type pathTally[T comparable, C graph.Cost] struct {
	count    uint64
	best     Path[T, C] // the first of the dearest; no nodes if there is none
	overflow bool       // some path's cost did not fit
	cut      bool       // MaxSteps ended a path that could have gone on
}

func (t *pathTally[T, C]) beatenBy(c C) bool { return t.best.Nodes == nil || c > t.best.Cost }

// add takes in the run that follows t's in preorder.
func (t *pathTally[T, C]) add(next pathTally[T, C]) {
	t.count += next.count
	if t.beatenBy(next.best.Cost) {
		t.best = next.best
	}
	t.overflow = t.overflow || next.overflow
	t.cut = t.cut || next.cut
}
