package main

// Every sample is taken in a process of its own, so that one contender's heap
// neither pays for nor paces another's garbage collection.

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/pprof"
	"strings"
	"time"
)

// A sample is one measurement of one contender.
type sample struct {
	Nanos, Allocs float64 // for one run
	Kept          float64 // live heap after setup, in bytes
	Peak          float64 // the most that the heap has spanned, by the end of one run
	Answer        answer
}

func jobName(w workload, c contender, scale int) string {
	return fmt.Sprintf("%s/%s/%d", w.name, c.name, scale)
}

func measureChild(job, profile string) error {
	for _, w := range workloads() {
		for _, scale := range []int{1, 10} {
			for _, c := range w.contenders(scale) {
				if jobName(w, c, scale) == job {
					return json.NewEncoder(os.Stdout).Encode(measure(c, profile))
				}
			}
		}
	}
	return fmt.Errorf("no job %q; a job is WORKLOAD/CONTENDER/SCALE", job)
}

// untimed is for a run to add the time that it spent on something else, such as
// starting another program.
var untimed time.Duration

func measure(c contender, profile string) sample {
	period := 150 * time.Millisecond
	run := c.setup()
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	s := sample{Kept: float64(before.HeapAlloc)}

	// The first run warms up, unless it is so long that warmth cannot matter.
	start := time.Now()
	s.Answer = run()
	runs, elapsed := 1, time.Since(start)
	runtime.ReadMemStats(&after)
	s.Peak = float64(after.HeapSys)
	if profile != "" {
		check(pprof.StartCPUProfile(must(os.Create(profile))))
		defer pprof.StopCPUProfile()
		period = 3 * time.Second
	}
	if elapsed < 4*period {
		runtime.ReadMemStats(&before)
		start, untimed = time.Now(), 0
		for runs, elapsed = 0, 0; elapsed < period; elapsed = time.Since(start) {
			for range runs/8 + 1 { // so that reading the clock costs nothing
				run()
				runs++
			}
		}
	}
	runtime.ReadMemStats(&after)
	s.Nanos = float64(elapsed-untimed) / float64(runs)
	s.Allocs = float64(after.Mallocs-before.Mallocs) / float64(runs)
	return s
}

// A runner starts the child processes.
type runner struct {
	rounds int
	who    *regexp.Regexp
	slow   bool
	raw    io.Writer
	built  map[string]string // executables, by build tags
}

// An entrant is a contender at a scale, and its samples.
type entrant struct {
	contender
	scale   int
	samples []sample
}

// race samples the entrants in turn, round after round, so that a slow spell
// of the machine falls on all of them.
func (r *runner) race(w workload, entrants []entrant) error {
	for range r.rounds {
		for i := range entrants {
			e := &entrants[i]
			s, err := r.sample(jobName(w, e.contender, e.scale), e.tags)
			if err != nil {
				return err
			}
			e.samples = append(e.samples, s)
			if want := entrants[0].samples[0].Answer; e.scale == entrants[0].scale && !agree(s.Answer, want) {
				return fmt.Errorf("%s: %s answers %v, but %s answers %v", w.name, e.name, s.Answer, entrants[0].name, want)
			}
			name := strings.ReplaceAll(fmt.Sprintf("%s/scale=%d/by=%s", w.name, e.scale, e.name), " ", "_")
			fmt.Fprintf(r.raw, "BenchmarkWorkload/%s 1 %.0f ns/op %.0f allocs/op %.0f peak-B\n", name, s.Nanos, s.Allocs, s.Peak)
		}
	}
	return nil
}

// agree wants whole numbers equal. Other answers are sums of √2, which some
// contenders round to a millionth.
func agree(a, b answer) bool {
	for i := range min(len(a), len(b)) {
		whole := a[i] == math.Trunc(a[i]) && b[i] == math.Trunc(b[i])
		if a[i] != b[i] && (whole || !(math.Abs(a[i]/b[i]-1) <= 1e-6)) {
			return false
		}
	}
	return len(a) > 0 && len(b) > 0
}

func (r *runner) sample(job, tags string) (s sample, err error) {
	exe, err := r.executable(tags)
	if err != nil {
		return s, err
	}
	cmd := exec.Command(exe, "-child", job)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return s, fmt.Errorf("%s: %w", job, err)
	}
	return s, json.Unmarshal(out, &s)
}

func (r *runner) executable(tags string) (string, error) {
	if tags == "" {
		return os.Executable()
	}
	if exe, ok := r.built[tags]; ok {
		return exe, nil
	}
	dir, err := os.MkdirTemp("", "frontier-bench")
	if err != nil {
		return "", err
	}
	if r.built == nil {
		r.built = map[string]string{}
	}
	r.built[tags] = filepath.Join(dir, "bench.exe")
	if out, err := exec.Command("go", "build", "-tags", tags, "-o", r.built[tags], ".").CombinedOutput(); err != nil {
		return "", fmt.Errorf("building with %s: %w\n%s", tags, err, out)
	}
	return r.built[tags], nil
}

func (r *runner) cleanUp() {
	for _, exe := range r.built {
		check(os.RemoveAll(filepath.Dir(exe)))
	}
}
