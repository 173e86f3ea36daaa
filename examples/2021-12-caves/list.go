package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

// paths enumerates on the caves themselves, with the rule stated over the path.
func (c caves) paths(spare bool) *search.Enumerator[string, int] {
	g := graph.Func(func(cave string, visit func(string)) {
		for _, next := range c.links(cave) {
			visit(next)
		}
	})
	e := search.Paths(g, "start", search.Is("end"))
	e.Repeats = true
	e.Order = search.Preorder
	e.Allow = func(path []string, next string) bool {
		if c.bit[next] == 0 {
			// The count was finite, so two big caves in a row lead nowhere,
			// and would do so forever.
			return c.bit[path[len(path)-1]] != 0
		}
		return !slices.Contains(path, next) || spare && next != "start" && !c.hasRepeat(path)
	}
	return e
}

// hasRepeat reports whether path holds a small cave twice.
func (c caves) hasRepeat(path []string) bool {
	var entered uint64
	for _, cave := range path {
		if entered&c.bit[cave] != 0 {
			return true
		}
		entered |= c.bit[cave]
	}
	return false
}

func (c caves) list(ctx context.Context, w io.Writer) error {
	out := bufio.NewWriter(w)
	for i, spare := range []bool{false, true} {
		fmt.Fprintf(out, "\npaths of part %d:\n", i+1)
		for path, err := range c.paths(spare).All(ctx) {
			if err != nil {
				return err
			}
			fmt.Fprintln(out, strings.Join(path.Nodes, ","))
		}
	}
	return out.Flush()
}
