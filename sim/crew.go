package sim

import (
	"runtime"
	"sync"
)

// A crew runs one job on several goroutines, again and again. Between runs it
// holds no goroutine, and once warm a run allocates nothing.
type crew struct {
	job     func(worker, workers int)
	workers int
	members []*member
	wg      sync.WaitGroup
}

type member struct {
	start    func() // a go statement allocates unless its function has no arguments
	returned bool
	panicked any
}

// run returns when every worker has ended. If some did not return, the first
// of those has its panic, or its call of Goexit, repeated on the caller.
func (c *crew) run(workers int) {
	if workers == 1 {
		c.job(0, 1)
		return
	}
	for len(c.members) < workers {
		c.members = append(c.members, c.newMember(len(c.members)))
	}
	c.workers = workers
	c.wg.Add(workers)
	for _, m := range c.members[:workers] {
		go m.start()
	}
	c.wg.Wait()
	for _, m := range c.members[:workers] {
		if m.panicked != nil {
			panic(m.panicked)
		}
		if !m.returned {
			runtime.Goexit()
		}
	}
}

func (c *crew) newMember(worker int) *member {
	m := new(member)
	m.start = func() {
		defer c.wg.Done()
		defer func() { m.panicked = recover() }()
		m.returned = false
		c.job(worker, c.workers)
		m.returned = true
	}
	return m
}
