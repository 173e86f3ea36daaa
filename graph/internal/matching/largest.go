package matching

// This is the push-relabel algorithm, which on bipartite graphs is simple.
//
// A column's label is a lower bound on the number of rows that must move for it
// to become free. A free row takes its column with the least label, and the row
// that had it goes to the back of the queue. To give that column up, the new
// owner would have to take its second best, so the label becomes one more than
// that one's. Labels that rise only this way fall behind, so from time to time a
// breadth-first search from the free columns makes them all exact. That also
// shows which rows can never be matched.

import (
	"context"
	"math"

	"github.com/frontier/frontier/internal/memory"
)

// never is the label of a column that cannot be freed. Adding 1 does not overflow.
const never = math.MaxInt32 - 1

type matcher struct {
	*Links
	column []int32 // by row: its partner
	owner  []int32 // by column: its partner
	label  []int32 // by column

	back  *Links  // the transposed graph, once relabelling needs it
	queue []int32 // of columns, for relabelling
}

func largestBytes(l *Links) int64 { return memory.Of[int32](2*l.rows() + 4*l.Columns + len(l.To)) }

// largest returns a largest matching, as the partners of the rows and of the columns.
func largest(ctx context.Context, l *Links) (column, owner []int32) {
	m := &matcher{Links: l, column: nones(l.rows()), owner: nones(l.Columns), label: make([]int32, l.Columns)}
	free, unused := make([]int32, 0, l.rows()), l.Columns
	for i := int32(0); int(i) < l.rows() && unused > 0 && ctx.Err() == nil; i++ {
		if m.takeFreeColumn(i) {
			unused--
		} else if len(l.row(i)) > 0 {
			free = append(free, i)
		}
	}
	// Relabel after reading half as many edges as relabelling does.
	period, work := (len(l.To)+l.Columns)/2, 0
	for len(free) > 0 && unused > 0 && ctx.Err() == nil {
		evicted := free[:0]
		for k := 0; k < len(free) && ctx.Err() == nil; k++ {
			if work += len(l.row(free[k])); work > period {
				work = 0
				m.relabel(ctx)
			}
			if previous, ok := m.push(free[k]); previous != None {
				evicted = append(evicted, previous)
			} else if ok {
				unused--
			}
		}
		free = evicted
	}
	return m.column, m.owner
}

func nones(n int) []int32 {
	s := make([]int32, n)
	for i := range s {
		s[i] = None
	}
	return s
}

func (m *matcher) takeFreeColumn(i int32) bool {
	for _, j := range m.row(i) {
		if m.label[j] == 0 {
			m.column[i], m.owner[j], m.label[j] = j, i, 1
			return true
		}
	}
	return false
}

// push gives row i its best column and returns the row that had it, if any.
// It reports false if row i can never be matched.
func (m *matcher) push(i int32) (previous int32, ok bool) {
	// A label and its column in one number keep the loop free of branches.
	best, second := int64(never)<<32, int64(never)<<32
	for _, j := range m.row(i) {
		key := int64(m.label[j])<<32 | int64(j)
		best, second = min(best, key), min(second, max(best, key))
	}
	if best>>32 == never {
		return None, false
	}
	j := int32(best)
	if previous = m.owner[j]; previous != None {
		m.column[previous] = None
	}
	m.column[i], m.owner[j], m.label[j] = j, i, min(int32(second>>32)+1, never)
	return previous, true
}

// relabel makes every label exact.
func (m *matcher) relabel(ctx context.Context) {
	if m.back == nil {
		m.back, m.queue = m.transposed(ctx, nil), make([]int32, m.Columns+1)
	}
	queue, label, n := m.queue, m.label, 0
	for j, owner := range m.owner {
		if label[j] = never; owner == None {
			label[j], queue[n] = 0, int32(j)
			n++
		}
	}
	for head := 0; head < n && ctx.Err() == nil; head++ {
		above := label[queue[head]] + 1
		for _, i := range m.back.row(queue[head]) {
			if j := m.column[i]; j != None {
				// Queue j and count it or not. A branch here would be mispredicted
				// half the time, and keep the next loads from starting.
				old, isNew := label[j], 0
				if old == never {
					isNew = 1
				}
				queue[n], label[j] = j, min(old, above)
				n += isNew
			}
		}
	}
}

// spareRows marks the rows that some largest matching leaves out: those that are
// free in the given one, and those whose column a marked row could take.
func spareRows(ctx context.Context, l *Links, column, owner []int32) []bool {
	spare, queue := make([]bool, l.rows()), make([]int32, 0, l.rows())
	for i, j := range column {
		if j == None {
			spare[i], queue = true, append(queue, int32(i))
		}
	}
	for head := 0; head < len(queue) && ctx.Err() == nil; head++ {
		for _, j := range l.row(queue[head]) {
			if i := owner[j]; !spare[i] {
				spare[i], queue = true, append(queue, i)
			}
		}
	}
	return spare
}
