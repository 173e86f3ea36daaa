package movingai

import (
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/internal/text"
)

// scenarioLimit is the most bytes in a scenario file.
const scenarioLimit = 16 << 20

// A Scenario is one line of a .scen file: a problem and its answer.
type Scenario struct {
	Line          int        // in the file, from 1
	Bucket        int        // a group of problems of about the same cost
	Map           string     // the map's file name, as written
	Width, Height int        // of the map that the problem was set on
	Start, Goal   grid.Point // inside that width and height
	Cost          float64    // of the best route; the format's "optimal length"
	Tolerance     float64    // how far from Cost the true cost may be, since files round it
}

// ReadScenarios reads a scenario file: the line "version 1" or "version 1.0",
// then a line for each scenario with its bucket, map, width, height, start x and
// y, goal x and y, and optimal length. Fields are parted by tabs or spaces, and
// a map's name may hold spaces.
//
// It refuses more than 16 MiB of input, about 300,000 scenarios.
func ReadScenarios(r io.Reader) ([]Scenario, error) {
	var scenarios []Scenario
	versioned := false
	err := eachLine(r, scenarioLimit, func(line int, s string) error {
		if versioned {
			scenario, err := parseScenario(line, s)
			scenarios = append(scenarios, scenario)
			return err
		}
		key, value := cutField(s)
		if versioned = key == "version" && (value == "1" || value == "1.0"); !versioned {
			return text.Errorf(line, `want "version 1", got %s`, text.Quote(s))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	if !versioned {
		return nil, text.Errorf(0, `the input ends where it should have "version 1"`)
	}
	return scenarios, nil
}

func parseScenario(line int, s string) (Scenario, error) {
	// The name is what is left when the numbers are cut from both ends.
	var last [7]string
	bucket, name := cutField(s)
	for i := len(last) - 1; i >= 0; i-- {
		name, last[i] = cutLastField(name)
	}
	if name == "" || strings.Contains(name, "\t") {
		return Scenario{}, text.Errorf(line,
			"want 9 fields (bucket, map, width, height, start x and y, goal x and y, length), got %s", text.Quote(s))
	}

	var err error
	field := func(name, s string, lo, hi int) (n int) {
		if err == nil {
			n, err = number(line, name, s, lo, hi)
		}
		return n
	}
	sc := Scenario{Line: line, Map: name}
	sc.Bucket = field("bucket", bucket, 0, math.MaxInt32)
	sc.Width = field("width", last[0], 1, mapLimit)
	sc.Height = field("height", last[1], 1, mapLimit)
	sc.Start = grid.Pt(field("start x", last[2], 0, sc.Width-1), field("start y", last[3], 0, sc.Height-1))
	sc.Goal = grid.Pt(field("goal x", last[4], 0, sc.Width-1), field("goal y", last[5], 0, sc.Height-1))
	if err != nil {
		return Scenario{}, err
	}

	length := last[6]
	sc.Cost, err = strconv.ParseFloat(length, 64)
	if err != nil || !(sc.Cost >= 0) || math.IsInf(sc.Cost, 1) {
		return Scenario{}, text.Errorf(line, "length is %s, want a number such as 3.41421", text.Quote(length))
	}
	// Published files give six significant digits or more, or just two decimals.
	sc.Tolerance = 1e-4 + 1e-5*sc.Cost
	if _, decimals, _ := strings.Cut(length, "."); len(decimals) == 2 {
		sc.Tolerance += 0.005
	}
	return sc, nil
}
