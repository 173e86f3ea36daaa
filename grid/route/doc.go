// Package route finds cheapest routes across a map of open and blocked cells,
// many times faster than A* does, while cells open and close between queries.
//
// A straight step costs 1 and a diagonal step √2, under any of the four
// [grid.Moves] rules. [Map.Find] returns every cell of a route, and
// [Map.AppendPath] does so without allocating. [Map.Smooth] turns a route into
// a few waypoints. [Map.Connected] and [Map.LineOfSight] answer without a search.
//
// # How it works
//
// The search is jump point search. It visits only the cells where a route may
// have to turn, and finds them by scanning rows and columns that are packed a
// bit a cell. It gains most on open ground and in wide halls, and least among
// scattered single obstacles and in corridors one cell wide.
//
// Nothing that a [Map] precomputes depends on far-off cells, except for the
// labels of its connected regions. [Map.SetOpen] keeps those exact, so a goal
// that cannot be reached costs a look-up, not a flood of the map.
//
// A Map takes about 4 bytes a cell, and neither side may exceed [MaxSide]. Each
// query in progress also needs memory in proportion to the turning cells it
// reaches, which the Map keeps for the next.
//
// # When to use something else
//
// Every open cell here costs the same to cross, and a query has one start and
// one goal. For weighted terrain, for all the cells within a unit's range, or
// for many units heading to one goal, search a [grid.Weighted] graph with a
// [search.Walk]. The examples show each.
package route
