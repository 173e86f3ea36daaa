package route_test

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/movingai"
	"github.com/frontier/frontier/internal/datatest"
)

// A benchmarkMap is one of the Moving AI Lab's maps, and its scenarios in order of length.
type benchmarkMap struct {
	name      string
	open      *grid.Grid[bool]
	scenarios []movingai.Scenario
}

func movingAIMaps(tb testing.TB) []benchmarkMap {
	files, err := filepath.Glob(datatest.Path(tb, "movingai", "*.map"))
	if len(files) == 0 {
		tb.Fatalf("no maps in FRONTIER_DATA/movingai (error %v)", err)
	}
	var all []benchmarkMap
	for _, file := range files {
		all = append(all, benchmarkMap{
			name:      strings.TrimSuffix(filepath.Base(file), ".map"),
			open:      grid.Map(readFile(tb, file, movingai.ReadMap), movingai.Terrain.Open),
			scenarios: readFile(tb, file+".scen", movingai.ReadScenarios),
		})
	}
	return all
}

func readFile[T any](tb testing.TB, name string, read func(io.Reader) (T, error)) T {
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	v, err := read(strings.NewReader(string(data)))
	if err != nil {
		tb.Fatalf("%s: %v", name, err)
	}
	return v
}

// sample returns n scenarios, evenly spread.
func (m benchmarkMap) sample(n int) []movingai.Scenario {
	picked := make([]movingai.Scenario, n)
	for i := range picked {
		picked[i] = m.scenarios[(2*i+1)*len(m.scenarios)/(2*n)]
	}
	return picked
}

func (m benchmarkMap) check(t *testing.T, scenarios []movingai.Scenario) {
	w := newWorld(m.open, grid.EightNoCut)
	for _, s := range scenarios {
		path, err := w.Find(t.Context(), s.Start, s.Goal)
		if err != nil || math.Abs(path.Cost-s.Cost) > 1e-4+1e-5*s.Cost {
			t.Fatalf("%s, line %d: got %v, %v; want %v", m.name, s.Line, path.Cost, err, s.Cost)
		}
		w.checkSteps(t, path, s.Start, s.Goal)
	}
	t.Logf("%s: %d scenarios have their published length", m.name, len(scenarios))
}

func TestSomeScenarios(t *testing.T) {
	for _, m := range movingAIMaps(t) {
		m.check(t, m.sample(150))
	}
}

func TestAllScenarios(t *testing.T) {
	datatest.Slow(t)
	for _, m := range movingAIMaps(t) {
		m.check(t, m.scenarios)
	}
}
