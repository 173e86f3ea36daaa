// Package grid provides points, directions, and dense and sparse grids, and
// turns them into graphs for package search.
//
// # Coordinates
//
// X grows to the right and Y grows downward, as in text and in package image.
// A [Point] is a cell or the offset between two, a [Dir] is one of the eight
// ways to step, and a [Rect] is a half-open block of cells. Reading order is
// row by row from the top, each from the left.
//
// # Grids
//
// A [Grid] has a fixed size and keeps every cell in one slice; [Parse] reads
// one from text. A [Sparse] holds cells anywhere on the endless plane.
//
// # Searching
//
// A [Moves] says which steps exist, and a callback says which of them are
// allowed or what they cost:
//
//	maze := g.Graph(grid.Four, grid.Avoid(g, '#'))
//	path, err := search.BFS(maze, start, search.Is(goal))
//
// [Grid.Graph] and [Weighted] stay inside a grid and number its cells, so that
// a search over them hashes nothing. [Plane] and [WeightedPlane] are endless.
// Where cells are only open or blocked, package route is faster still.
// Package render draws the result.
package grid
