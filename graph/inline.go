package graph

// The compiler inlines the small functions under every edge into a program's
// instantiations only if this package has inlined them too, as package nodes
// explains. These instantiations make it so.
var _ = [...]any{TopoSort[[5]int64], (*Adjacency[int32, float64]).AddEdge}
