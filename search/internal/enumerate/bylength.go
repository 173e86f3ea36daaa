package enumerate

// The textbook search takes a path from a queue, and adds to the queue each path
// that is one edge longer. This one takes the paths of one length in rounds.
// Expanders first list the children of consecutive runs of the queue, and then
// commit them in order. Listing only reads the queue, so the expanders can do it
// at once, and where the runs fall changes no result.

import "github.com/frontier/frontier/internal/workers"

// An Expander extends the paths in a [Tree].
type Expander interface {
	// Expand lists the children of the paths from the place at up to end, which
	// have the given steps. It returns the first place that it did not finish,
	// which is past at unless there is an error.
	Expand(at, end int32, steps int) (int32, error)
	// Commit reports the children that are goals, and adds the others to the tree.
	Commit() error
}

// RunLength paths fill the lanes of a batched graph and outweigh starting a
// goroutine, yet their children stay in the processor's cache.
const RunLength = 256

// A run is one expander's part of a round.
type run struct {
	Expander
	at, end int32
	steps   int
	err     error
}

func (r *run) expand() { r.at, r.err = r.Expand(r.at, r.end, r.steps) }

// ByLength extends the paths of a tree that holds the start, until none is left.
func (q *Query) ByLength(tree *Tree, newExpander func() Expander) (err error) {
	var runs []run
	at := int32(0)
	for steps := 0; int(at) < tree.Len() && steps < q.MaxSteps; steps++ {
		for end := int32(tree.Len()); at < end; {
			n := max(1, min(q.Workers, int(end-at)))
			for len(runs) < n {
				runs = append(runs, run{Expander: newExpander()})
			}
			if at, err = round(runs[:n], at, end, steps); err != nil {
				return err
			}
		}
	}
	return nil
}

// round extends some of the paths from at to end, and returns the first it left.
func round(runs []run, at, end int32, steps int) (int32, error) {
	n := int64(len(runs))
	width := min(int64(end-at), n*RunLength)
	for i := range n {
		runs[i].at, runs[i].end, runs[i].steps = at+int32(width*i/n), at+int32(width*(i+1)/n), steps
	}
	if n == 1 {
		runs[0].expand()
	} else {
		var group workers.Group
		for i := range runs {
			group.Go(runs[i].expand)
		}
		group.Wait()
	}
	for _, r := range runs {
		if err := r.Commit(); err != nil {
			return 0, err
		}
		if r.at < r.end {
			return r.at, r.err
		}
	}
	return at + int32(width), nil
}
