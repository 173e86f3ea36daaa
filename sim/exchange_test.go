package sim_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/frontier/frontier/internal/alloctest"
	"github.com/frontier/frontier/sim"
)

func TestExchangeAgainstPlainQueues(t *testing.T) {
	r := rand.New(rand.NewPCG(20, 21))
	for range 100 {
		agents := 1 + r.IntN(5)
		// An item is dropped, passed on or split, at times to the sender.
		handle := func(agent, item int, send func(to, item int)) {
			for i := range item % 3 {
				send((agent+item+i)%agents, (item*7+i+agent)%101)
			}
		}
		x, queues, handled := sim.NewExchange(agents, handle), make([][]int, agents), make([]int64, agents)
		send := func(to, item int) { queues[to] = append(queues[to], item) }
		for range 8 {
			to, item := r.IntN(agents), r.IntN(101)
			x.Send(to, item)
			send(to, item)
			x.Step()
			for agent := range queues {
				for range len(queues[agent]) {
					item, queues[agent] = queues[agent][0], queues[agent][1:]
					handled[agent]++
					handle(agent, item, send)
				}
			}
			for agent, want := range queues {
				got := x.Queue(agent)
				if !slices.Equal(got, want) || x.Handled(agent) != handled[agent] {
					t.Fatalf("agent %d: got %v after %d, want %v after %d", agent, got, x.Handled(agent), want, handled[agent])
				}
				clear(got) // it is the caller's
			}
		}
	}
}

func TestExchangeDoesNotAllocate(t *testing.T) {
	x := sim.NewExchange(3, func(agent, item int, send func(to, item int)) { send((agent+item)%3, item) })
	for item := range 30 {
		x.Send(0, item)
	}
	if allocs := alloctest.PerRun(100, x.Step); allocs != 0 {
		t.Errorf("%v allocations a round", allocs)
	}
}

func TestExchangeMisuse(t *testing.T) {
	handle := func(_, item int, send func(to, item int)) { send(item, item) }
	mustPanic(t, "negative", func() { sim.NewExchange(-1, handle) })
	x := sim.NewExchange(2, handle)
	mustPanic(t, "no agent -1", func() { x.Queue(-1) })
	mustPanic(t, "no agent 2", func() { x.Handled(2) })
	x.Send(0, 7)
	mustPanic(t, "no agent 7", x.Step)
}
