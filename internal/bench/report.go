package main

import (
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
)

// report runs the workloads and writes Markdown tables, a row as it comes.
func (r *runner) report(out io.Writer, chosen []workload, growth bool) error {
	fmt.Fprintln(out, "| Workload | Contender | Time | Ratio | Allocations | Set-up MB | Peak MB |")
	fmt.Fprintln(out, "| --- | --- | ---: | ---: | ---: | ---: | ---: |")
	logRatios := map[string][]float64{}
	for _, w := range chosen {
		var entrants []entrant
		for i, c := range w.contenders(1) {
			if i == 0 || r.who.MatchString(c.name) && (r.slow || !c.slow) {
				entrants = append(entrants, entrant{contender: c, scale: 1})
			}
		}
		if err := r.race(w, entrants); err != nil {
			return err
		}
		title := w.name
		for i, e := range entrants {
			ratio := e.ratioTo(entrants[0])
			fmt.Fprintf(out, "| %s | %s | %s | %s | %.0f | %.0f | %.0f |\n", title, e.name, e.time(), figure(ratio),
				e.median(func(s sample) float64 { return s.Allocs }),
				e.median(func(s sample) float64 { return s.Kept / 1e6 }),
				e.median(func(s sample) float64 { return s.Peak / 1e6 }))
			if title = ""; w.group != "" && i > 0 {
				key := w.group + " | " + e.name
				logRatios[key] = append(logRatios[key], math.Log(ratio))
			}
		}
	}
	reportMeans(out, logRatios)
	if growth {
		return r.reportGrowth(out, chosen)
	}
	return nil
}

func reportMeans(out io.Writer, logRatios map[string][]float64) {
	if len(logRatios) == 0 {
		return
	}
	fmt.Fprintln(out, "\n| Workloads | Contender | Geometric mean ratio |\n| --- | --- | ---: |")
	for _, key := range slices.Sorted(maps.Keys(logRatios)) {
		sum := 0.0
		for _, x := range logRatios[key] {
			sum += x
		}
		fmt.Fprintf(out, "| %s | %s |\n", key, figure(math.Exp(sum/float64(len(logRatios[key])))))
	}
}

func (r *runner) reportGrowth(out io.Writer, chosen []workload) error {
	fmt.Fprintln(out, "\n| Workload | Larger size | Contender | Time | Larger time | Growth |")
	fmt.Fprintln(out, "| --- | --- | --- | ---: | ---: | ---: |")
	for _, w := range chosen {
		if w.growth == "" {
			continue
		}
		title := w.name + " | " + w.growth
		for i, c := range w.contenders(1) {
			if i > 0 && c.name != "by hand" && c.name != "frontier, indexed" {
				continue
			}
			pair := []entrant{{contender: c, scale: 1}, {contender: w.contenders(10)[i], scale: 10}}
			if err := r.race(w, pair); err != nil {
				return err
			}
			fmt.Fprintf(out, "| %s | %s | %s | %s | %s |\n", title, c.name, pair[0].time(), pair[1].time(), figure(pair[1].ratioTo(pair[0])))
			title = "|"
		}
	}
	return nil
}

func median(xs []float64) float64 {
	slices.Sort(xs)
	return (xs[(len(xs)-1)/2] + xs[len(xs)/2]) / 2
}

func (e entrant) median(of func(sample) float64) float64 {
	var xs []float64
	for _, s := range e.samples {
		xs = append(xs, of(s))
	}
	return median(xs)
}

// ratioTo returns the median, over the rounds, of e's time over base's.
func (e entrant) ratioTo(base entrant) float64 {
	var ratios []float64
	for i, s := range e.samples {
		ratios = append(ratios, s.Nanos/base.samples[i].Nanos)
	}
	return median(ratios)
}

func (e entrant) time() string {
	nanos := e.median(func(s sample) float64 { return s.Nanos })
	if nanos < 1e6 {
		return figure(nanos/1e3) + " µs"
	}
	return figure(nanos/1e6) + " ms"
}

// figure rounds to what such timings can support.
func figure(x float64) string {
	decimals := 2
	if x >= 100 {
		decimals = 0
	} else if x >= 10 {
		decimals = 1
	}
	return strconv.FormatFloat(x, 'f', decimals, 64)
}
