package main

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/frontier/frontier/examples/internal/cli"
	"github.com/frontier/frontier/internal/text"
)

// A shell replays a transcript. It remembers every name, so that a directory
// listed twice is counted once.
type shell struct {
	disk    disk
	entries map[location]entry
	path    []int // from root to the current directory
	listing bool  // the last command was ls
	used    int64
}

type location struct {
	dir  int
	name string
}

// An entry is a directory and its number, or a file and its size.
type entry struct {
	isDir bool
	dir   int
	size  int64
}

func parse(lines []string) (*disk, error) {
	s := &shell{disk: disk{files: []int64{0}}, entries: map[location]entry{}, path: []int{root}}
	for i, line := range lines {
		if err := s.replay(line); err != nil {
			return nil, text.Errorf(i+1, "%w", err)
		}
	}
	return &s.disk, nil
}

func (s *shell) replay(line string) error {
	word, rest := cutWord(line)
	switch {
	case line == "":
		return nil
	case word == "$":
		command, name := cutWord(rest)
		if s.listing = rest == "ls"; s.listing {
			return nil
		}
		if command == "cd" {
			return s.cd(name)
		}
	case s.listing && word == "dir":
		_, err := s.record(rest, entry{isDir: true})
		return err
	case s.listing && rest != "":
		size, err := cli.Int(word, 0, int64(math.MaxInt64))
		if err == nil {
			_, err = s.record(rest, entry{size: size})
		}
		return err
	}
	return fmt.Errorf(`want "$ cd NAME", "$ ls" or what ls prints after it, got %s`, text.Quote(line))
}

// cutWord splits off the first word. The rest may be a name with spaces in it.
func cutWord(s string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.TrimSpace(s), " ")
	return word, strings.TrimSpace(rest)
}

func (s *shell) cd(name string) error {
	switch name {
	case "/":
		s.path = s.path[:1]
	case "..":
		s.path = s.path[:max(len(s.path)-1, 1)] // the root is its own parent
	default:
		e, err := s.record(name, entry{isDir: true})
		if err != nil {
			return err
		}
		s.path = append(s.path, e.dir)
	}
	return nil
}

// record adds e to the current directory, unless it is there already, and
// returns it as stored.
func (s *shell) record(name string, e entry) (entry, error) {
	at := location{s.path[len(s.path)-1], name}
	old, known := s.entries[at]
	switch {
	case name == "" || name == "." || name == ".." || strings.Contains(name, "/"):
		return e, fmt.Errorf("want a plain name, got %s", text.Quote(name))
	case known && old.isDir != e.isDir:
		return e, fmt.Errorf("%s is both a file and a directory", text.Quote(name))
	case known && old.size != e.size:
		return e, fmt.Errorf("%s was listed before with size %d", text.Quote(name), old.size)
	case known:
		return old, nil
	case e.size > math.MaxInt64-s.used:
		return e, errors.New("the total size overflows 64 bits")
	case e.isDir:
		e.dir = len(s.disk.files)
		s.disk.files = append(s.disk.files, 0)
		s.disk.tree.AddEdge(at.dir, e.dir, 1)
	default:
		s.disk.files[at.dir] += e.size
		s.used += e.size
	}
	s.entries[at] = e
	return e, nil
}
