package grid_test

import (
	"errors"
	"fmt"
	"log"
	"strings"

	"github.com/frontier/frontier/grid"
)

func ExampleParsePadded() {
	g, err := grid.ParsePadded(strings.NewReader("###\n#..#####\n\n#@#"), '~')
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(g)
	// Output:
	// ###~~~~~
	// #..#####
	// ~~~~~~~~
	// #@#~~~~~
}

func ExampleParseError() {
	_, err := grid.Parse(strings.NewReader("S..#\n..\tT"))
	if e, ok := errors.AsType[*grid.ParseError](err); ok {
		fmt.Printf("level.txt:%d:%d: %v\n", e.Line, e.Column, e.Err)
	}
	// Output: level.txt:2:3: control character "\t" cannot be a cell
}
