package search

// Generic code is compiled in the package that instantiates it. There the compiler
// can inline a small function of an internal package only if a package between the
// two has inlined it too. These instantiations do that for the functions that run
// for every edge, and search/internal/fastpath tests the result.
var _ = [...]any{BFS[[5]int64], Dijkstra[[5]int64, int]}
