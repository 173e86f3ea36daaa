package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

func parse(lines []string) (pairs []pair, err error) {
	for i, line := range lines {
		if line == "" {
			continue
		}
		left, right, ok := strings.Cut(line, ",")
		if !ok {
			return nil, text.Errorf(i+1, "want two ranges such as 7-12,9-30, got %s", text.Quote(line))
		}
		var p pair
		for j, s := range []string{left, right} {
			if p[j], err = parseSpan(strings.TrimSpace(s)); err != nil {
				return nil, text.Errorf(i+1, "%w", err)
			}
		}
		pairs = append(pairs, p)
	}
	return pairs, nil
}

func parseSpan(s string) (r span, err error) {
	first, last, ok := strings.Cut(s, "-")
	if !ok {
		return r, fmt.Errorf("want a range such as 7-12, got %s", text.Quote(s))
	}
	if r.first, err = cli.Int(first, 0, int64(math.MaxInt64)); err != nil {
		return r, err
	}
	if r.last, err = cli.Int(last, 0, int64(math.MaxInt64)); err == nil && r.last < r.first {
		err = fmt.Errorf("the range %d-%d runs backward", r.first, r.last)
	}
	return r, err
}
