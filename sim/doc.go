// Package sim steps a world through time.
//
// # Cycles
//
// A world is whatever two functions reach: step advances it, and key returns a
// comparable value that decides all of its future. [Settle] runs a world until
// nothing changes and [FindCycle] until it repeats. [Skip] and [Extrapolate]
// use the repeat to reach a step as distant as 10^12. [Brent] finds a cycle in
// constant memory.
//
// A key is a snapshot: a number, a string, or an array or struct of those. A
// pointer is comparable too, but stays equal to itself while what it points to
// changes, which would pass for a cycle. So a key that holds a pointer or a
// channel at any depth panics, as does one that holds a NaN. [GridKey] and
// [SparseKey] make keys of grids.
//
// FindCycle, Skip and Extrapolate remember every key. Once those fill the
// memory limit, the bytes of strings included, they give up with [ErrLimit].
// Settle and Brent hold a few keys, and run until they succeed or are
// cancelled. All five look at their context before each step.
//
// # Events
//
// A [Scheduler] jumps from one event to the next, for worlds in which nothing
// happens between them.
//
// # Worlds
//
// An [Automaton] applies a rule to every cell of a grid at once, and a
// [SparseAutomaton] does so on the endless plane. Here is the billionth
// generation of a rule on the grid g:
//
//	a := sim.NewAutomaton(g, sim.Moore(1), rule)
//	_, err := sim.Skip(ctx, 1e9, a.Step, func() string { return sim.GridKey(g) })
//
// For Conway's Life and other two-state rules that count eight neighbours, package
// sim/life is far faster. [NextGeneration] runs such a rule on any graph.
//
// A [Rope] trails behind its head, a [Pile] grows from falling grains, and in an
// [Exchange] agents take turns to pass items to each other.
//
// No type in this package is safe for concurrent use.
package sim
