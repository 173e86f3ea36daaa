package matching

// When many rows want the same columns, prices have far to rise, and each search
// raises them only a little. Bertsekas's auction gets close much faster. A free
// row takes its best column from whoever has it, and raises the price until its
// second best is better by a step. Each round starts over with a smaller step.
//
// Only the prices are kept. If every column will be matched, any prices are a
// valid start for the searches, so nothing here can make the result wrong.

import (
	"context"
	"slices"

	"github.com/frontier/frontier/internal/cost"
	"github.com/frontier/frontier/internal/memory"
)

const (
	// Each round divides the step by stepRatio. From 4 to 8 are about as fast.
	stepRatio = 6
	// After maxRounds the step is a ten-millionth of the first, and the searches are short.
	maxRounds = 10
	// A spell of bidding reads each edge spellWork times, which is enough for most rounds.
	spellWork = 16
	// Giving up after maxSpells limits the loss on a graph that suits no auction.
	maxSpells = 64
	// A row with no second best raises a price by maxBid steps.
	maxBid = 64
	// Prices may grow to maxGrowth times their first scale. More would cost floats their precision.
	maxGrowth = 1 << 20
)

type auction[W Weight] struct {
	*assigner[W]
	price   []W     // by column
	owner   []int32 // by column
	free    []int32 // rows
	ceiling W       // on the prices
}

func auctionBytes[W Weight](g *Graph[W]) int64 {
	return memory.Of[W](g.Columns) + memory.Of[int32](g.Columns+g.rows())
}

// guessPrices replaces the prices and the matching by better ones to start from,
// if the graph is square and an auction ends within its bounds.
func (a *assigner[W]) guessPrices(ctx context.Context) {
	// The prices so far give the scale. The range of the costs does not, as one
	// huge cost that no good matching uses would swamp the others.
	step := min(slices.Max(a.price), a.most-a.least)
	if step == 0 || !a.isSquare(ctx) {
		return
	}
	u := auction[W]{a, slices.Clone(a.price), make([]int32, a.Columns), make([]int32, 0, a.rows()), step * maxGrowth}
	var leastStep W
	if !cost.IsFloat[W]() {
		leastStep, u.ceiling = 1, min(step, 2<<narrowBits/maxGrowth)*maxGrowth
	}
	for round, spells := 0, 0; round < maxRounds; round++ {
		for u.restart(); len(u.free) > 0; spells++ {
			if spells == maxSpells || !u.bid(ctx, step) {
				return
			}
			if round == 0 && len(u.free) > 0 { // the first step was too small
				step = min(step*stepRatio, a.most-a.least)
			}
		}
		if step == leastStep {
			break
		}
		step = max(step/stepRatio, leastStep)
	}
	copy(a.price, u.price)
	a.matchCheapestEdges(ctx)
}

// isSquare reports whether as many columns have an edge as rows do.
func (l *Links) isSquare(ctx context.Context) bool {
	seen, surplus := make([]bool, l.Columns), 0
	for i := int32(0); int(i) < l.rows() && ctx.Err() == nil; i++ {
		for _, j := range l.row(i) {
			if !seen[j] {
				seen[j] = true
				surplus++
			}
		}
		if len(l.row(i)) > 0 {
			surplus--
		}
	}
	return surplus == 0
}

func (u *auction[W]) restart() {
	for j := range u.owner {
		u.owner[j] = None
	}
	for i := range int32(u.rows()) {
		if len(u.row(i)) > 0 {
			u.free = append(u.free, i)
		}
	}
}

// bid lets the free rows bid for a spell, and reports whether the auction can go on.
func (u *auction[W]) bid(ctx context.Context, step W) bool {
	for end := u.work + spellWork*u.size(); len(u.free) > 0 && u.work < end; {
		outbid := u.free[:0]
		for _, i := range u.free {
			j, lead := u.bestColumn(i)
			if lead/maxBid > step {
				lead = maxBid * step
			}
			if u.price[j] += lead + step; u.price[j] > u.ceiling || ctx.Err() != nil {
				return false
			}
			if u.owner[j] != None {
				outbid = append(outbid, u.owner[j])
			}
			u.owner[j] = i
		}
		u.free = outbid
	}
	return true
}

// bestColumn returns the column with the least cost plus price, and its lead over the next.
func (u *auction[W]) bestColumn(i int32) (column int32, lead W) {
	columns, costs := u.edges(i)
	u.work += int64(len(columns))
	price, base := u.price, u.budget[i]
	best, second := u.far/2, u.far/2
	costs = costs[:len(columns)]
	for k, j := range columns {
		if total := costs[k] - base + price[j]; total < second {
			if second = total; total < best {
				column, best, second = j, total, best
			}
		}
	}
	return column, second - best
}
