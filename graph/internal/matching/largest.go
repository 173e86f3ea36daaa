package matching

import (
	"context"

	"github.com/frontier/frontier/internal/memory"
)

const unreached = 0

// A matcher holds a matching, and the state of Hopcroft and Karp's algorithm.
//
// An augmenting path leads from a free row to a free column, along edges that
// are out of the matching and in it by turns. Each phase gives the rows levels,
// breadth first from the free ones, and then follows the levels depth first to
// find disjoint paths. The textbook takes only the shortest paths in a phase.
// This takes longer ones too, which needs far fewer phases.
type matcher struct {
	*Links
	column []int32 // by row: its partner
	owner  []int32 // by column: its partner
	level  []int32 // by row: 1 + its distance from a free row, or unreached
	next   []int32 // by row: its first edge not yet tried in this phase
	work   []int32 // the queue of rows, and then the path
}

func largestBytes(l *Links) int64 { return memory.Of[int32](4*l.rows() + l.Columns) }

// largest returns a largest matching. Its levels then mark the rows that free rows reach.
func largest(ctx context.Context, l *Links) *matcher {
	n := l.rows()
	m := &matcher{l, nones(n), nones(l.Columns), make([]int32, n), make([]int32, n), make([]int32, 0, n)}
	for i := int32(0); int(i) < n && ctx.Err() == nil; i++ {
		for _, j := range l.row(i) {
			if m.owner[j] == None {
				m.column[i], m.owner[j] = j, i
				break
			}
		}
	}
	for m.layer(ctx) {
		copy(m.next, l.First)
		for i, j := range m.column {
			if j == None {
				m.augment(ctx, int32(i))
			}
		}
	}
	return m
}

func nones(n int) []int32 {
	s := make([]int32, n)
	for i := range s {
		s[i] = None
	}
	return s
}

// layer gives the rows their levels, and reports whether it met a free column.
func (m *matcher) layer(ctx context.Context) (found bool) {
	clear(m.level)
	queue := m.work
	for i, j := range m.column {
		if j == None {
			m.level[i], queue = 1, append(queue, int32(i))
		}
	}
	for head := 0; head < len(queue); head++ {
		if ctx.Err() != nil {
			return false
		}
		above := m.level[queue[head]] + 1
		for _, j := range m.row(queue[head]) {
			if owner := m.owner[j]; owner == None {
				found = true
			} else if m.level[owner] == unreached {
				m.level[owner], queue = above, append(queue, owner)
			}
		}
	}
	return found
}

// augment matches a free row, if a path that rises a level at each step allows it.
func (m *matcher) augment(ctx context.Context, start int32) {
	for path := append(m.work, start); len(path) > 0 && ctx.Err() == nil; {
		i := path[len(path)-1]
		e, end, above := m.next[i], m.First[i+1], m.level[i]+1
		for e < end && m.owner[m.To[e]] != None && m.level[m.owner[m.To[e]]] != above {
			e++
		}
		if e == end {
			m.level[i], path = unreached, path[:len(path)-1]
			continue
		}
		m.next[i] = e + 1
		if owner := m.owner[m.To[e]]; owner != None {
			path = append(path, owner)
			continue
		}
		for _, i := range path {
			j := m.To[m.next[i]-1]
			m.column[i], m.owner[j], m.level[i] = j, i, unreached
		}
		return
	}
}
