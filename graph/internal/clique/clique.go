// Package clique lists the maximal cliques of a graph.
//
// It is Bron and Kerbosch's algorithm. A clique grows by one of its candidates,
// the nodes next to all its members. A candidate that has been tried is excluded
// from then on, and a clique is maximal when it has no candidate and no excluded
// node is next to all its members. Tomita's pivot rule skips the candidates next
// to one well-chosen node, as any clique made only of those is not maximal.
//
// As Eppstein, Löffler and Strash proposed, each node in turn is the first member,
// with its later neighbours in a degeneracy order as candidates. There are at most
// d of those, for a degeneracy of d, so sets of candidates are short bit sets
// however large the graph is. For V nodes there are O(V·3^(d/3)) steps.
package clique

import (
	"context"
	"math/bits"
	"slices"

	"github.com/frontier/frontier/internal/memory"
)

// A lister finds the cliques of one first member at a time. It numbers that
// node's neighbours from 0, the later ones first; those are their local ids.
type lister struct {
	*Graph
	fits  func(bytes int64) error
	yield func(clique []int32) bool

	local   []int32  // by node: its local id plus 1 if it is a later neighbour, or 0
	words   int      // the length of a set
	rows    []uint64 // by local id: the set of later neighbours that it is next to
	members []int32  // the clique so far
	sorted  []int32

	// The stack. Each level has two sets: its candidates, and those yet to try.
	sets     []uint64
	excluded []int32 // local ids; the deepest level's are last
	starts   []int32 // by level: where its part of excluded begins
}

// Each calls yield for every maximal clique until it returns false. A clique's
// nodes are in ascending order, and the slice is reused. Before it takes much
// more memory, Each asks fits about the bytes that it would hold beside g.
func (g *Graph) Each(ctx context.Context, fits func(bytes int64) error, yield func(clique []int32) bool) error {
	l := lister{Graph: g, fits: fits, yield: yield, local: make([]int32, g.len())}
	for v := range g.len() {
		if err := l.reserve(v); err != nil {
			return err
		}
		if l.load(ctx, v) {
			if more, err := l.list(ctx, v); !more {
				return err
			}
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (l *lister) bytes() int64 {
	return memory.Slice(l.local) + memory.Slice(l.rows) + memory.Slice(l.sets) + memory.Slice(l.excluded)
}

// reserve sizes the sets for v's neighbours.
func (l *lister) reserve(v int32) error {
	candidates := len(l.later(v))
	l.words = (candidates + 63) / 64
	rows, sets := int64(len(l.all(v)))*int64(l.words), 2*int64(candidates+1)*int64(l.words)
	if rows > int64(cap(l.rows)) || sets > int64(cap(l.sets)) {
		if err := l.fits(l.bytes() + (rows+sets)*memory.Of[uint64](1)); err != nil {
			return err
		}
	}
	l.rows, l.sets = slices.Grow(l.rows[:0], int(rows))[:rows], slices.Grow(l.sets[:0], int(sets))[:sets]
	return nil
}

func (l *lister) row(id int32) []uint64 { return l.rows[int(id)*l.words:][:l.words] }

func (l *lister) level(depth int) (candidates, untried []uint64) {
	both := l.sets[2*depth*l.words:]
	return both[:l.words], both[l.words:][:l.words]
}

// load fills in the rows and the excluded nodes for v, and reports whether v may
// be the first member of a maximal clique. It reads only lists of later neighbours.
func (l *lister) load(ctx context.Context, v int32) bool {
	later := l.later(v)
	for id, w := range later {
		l.local[w] = int32(id + 1)
	}
	defer func() {
		for _, w := range later {
			l.local[w] = 0
		}
	}()
	l.excluded = l.excluded[:0]
	for _, w := range l.earlier(v) {
		id := int32(len(later) + len(l.excluded))
		row, count := l.row(id), 0
		clear(row)
		for _, x := range l.later(w) {
			if bit := l.local[x] - 1; bit >= 0 {
				row[bit>>6] |= 1 << (bit & 63)
				count++
			}
		}
		if count == len(later) || ctx.Err() != nil {
			return false // w could join any clique that v begins
		}
		if count > 0 {
			l.excluded = append(l.excluded, id)
		}
	}
	clear(l.rows[:len(later)*l.words])
	for id := int32(0); int(id) < len(later) && ctx.Err() == nil; id++ {
		row := l.row(id)
		for _, x := range l.later(later[id]) {
			if bit := l.local[x] - 1; bit >= 0 {
				row[bit>>6] |= 1 << (bit & 63)
				l.row(bit)[id>>6] |= 1 << (id & 63)
			}
		}
	}
	return ctx.Err() == nil
}

// list yields the maximal cliques that v begins, and reports whether to go on.
func (l *lister) list(ctx context.Context, v int32) (more bool, err error) {
	later := l.later(v)
	if l.members = append(l.members[:0], v); len(later) == 0 {
		return l.emit(), nil
	}
	all, _ := l.level(0)
	clear(all)
	for id := range later {
		all[id>>6] |= 1 << (id & 63)
	}
	l.starts = append(l.starts[:0], 0)
	l.choosePivot(0, len(later))
	for depth := 0; depth >= 0; {
		if err := ctx.Err(); err != nil {
			return false, err
		}
		candidates, untried := l.level(depth)
		id := takeFirst(untried)
		if id < 0 {
			l.excluded, l.starts = l.excluded[:l.starts[depth]], l.starts[:depth]
			depth--
			continue
		}
		candidates[id>>6] &^= 1 << (id & 63)
		l.members = append(l.members[:depth+1], later[id])
		next, _ := l.level(depth + 1)
		count := intersect(next, candidates, l.row(id))

		before := cap(l.excluded)
		start := l.exclude(id, l.starts[depth])
		if cap(l.excluded) > before {
			if err := l.fits(l.bytes()); err != nil {
				return false, err
			}
		}
		switch {
		case count > 0:
			depth++
			l.starts = append(l.starts, int32(start))
			l.choosePivot(depth, count)
		case len(l.excluded) > start:
			l.excluded = l.excluded[:start]
		case !l.emit():
			return false, nil
		}
	}
	return true, nil
}

// exclude adds id to the excluded nodes of the level that begins at from. After
// them it lists those that are next to id, and returns where that list begins.
func (l *lister) exclude(id, from int32) int {
	end := len(l.excluded)
	list := append(slices.Grow(l.excluded, end-int(from)+1), id)
	list, n := list[:cap(list)], end+1
	column, words := l.rows[id>>6:], l.words
	for _, x := range list[from:end] {
		list[n] = x // and keep it or not, without a branch
		n += int(column[int(x)*words] >> (id & 63) & 1)
	}
	l.excluded = list[:n]
	return end + 1
}

// choosePivot finds the node next to the most of a level's count candidates,
// and leaves the other candidates to try.
func (l *lister) choosePivot(depth, count int) {
	candidates, untried := l.level(depth)
	pivot, most := int32(0), -1
	for _, id := range l.excluded[l.starts[depth]:] {
		if n := common(candidates, l.row(id)); n > most {
			if pivot, most = id, n; n == count {
				break
			}
		}
	}
	for i, word := range candidates {
		for ; word != 0 && most < count-1; word &= word - 1 {
			id := int32(i<<6 + bits.TrailingZeros64(word))
			if n := common(candidates, l.row(id)); n > most {
				pivot, most = id, n
			}
		}
	}
	for i, word := range l.row(pivot) {
		untried[i] = candidates[i] &^ word
	}
}

func (l *lister) emit() bool {
	l.sorted = append(l.sorted[:0], l.members...)
	slices.Sort(l.sorted)
	return l.yield(l.sorted)
}

// takeFirst removes the least element of a set and returns it, or -1.
func takeFirst(set []uint64) int32 {
	for i, word := range set {
		if word != 0 {
			set[i] &= word - 1
			return int32(i<<6 + bits.TrailingZeros64(word))
		}
	}
	return -1
}

// intersect sets dst to the elements that a and b share, and counts them.
func intersect(dst, a, b []uint64) (n int) {
	for i := range dst {
		dst[i] = a[i] & b[i]
		n += bits.OnesCount64(dst[i])
	}
	return n
}

// common counts the elements that a and b share.
func common(a, b []uint64) (n int) {
	for i, word := range a {
		n += bits.OnesCount64(word & b[i])
	}
	return n
}
