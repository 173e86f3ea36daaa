// Package poll lets deeply nested loops stop when a context ends.
//
// A loop reports its work to a [Poller], which looks at the context now and
// then. To spare every loop an error result, it stops the work with a panic,
// which a deferred [Recover] turns back into the context's error. Callbacks of
// the library's users must not run between the two.
package poll

import "context"

// interval is the steps between two looks at the context: under a millisecond,
// even if each misses the cache.
const interval = 1 << 12

// A Poller counts steps of work.
type Poller struct {
	ctx  context.Context
	left int
}

// New returns a Poller that watches ctx.
func New(ctx context.Context) *Poller { return &Poller{ctx: ctx} }

// Spend counts steps of work, and does not return if it finds the context done.
func (p *Poller) Spend(steps int) {
	if p.left -= steps; p.left < 0 {
		p.check()
	}
}

type stop struct{ err error }

//go:noinline
func (p *Poller) check() {
	if err := p.ctx.Err(); err != nil {
		panic(stop{err})
	}
	p.left = interval
}

// Recover sets *err if a Poller stopped the function that deferred it.
func Recover(err *error) {
	switch r := recover().(type) {
	case nil:
	case stop:
		*err = r.err
	default:
		panic(r)
	}
}

// Fill sets every element of s to v, and returns s.
func Fill[E any](p *Poller, s []E, v E) []E {
	for rest := s; len(rest) > 0; {
		chunk := rest[:min(len(rest), interval)]
		for i := range chunk {
			chunk[i] = v
		}
		rest = rest[len(chunk):]
		p.Spend(len(chunk))
	}
	return s
}
