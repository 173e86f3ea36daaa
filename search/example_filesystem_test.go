package search_test

import (
	"context"
	"fmt"
	"log"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/frontier/frontier/graph"
	"github.com/frontier/frontier/search"
)

const shellTranscript = `$ cd /
$ ls
dir music
31000000 disk.img
$ cd music
$ ls
12000000 song.wav
dir lyrics
$ cd lyrics
$ ls
4200 song.txt`

// Advent of Code 2022, day 7, by Eric Wastl: add up the directories of at most
// 100000 bytes, and find the smallest whose removal leaves at most 40000000 in use.
// A walk reaches a directory before those inside it, so sizes add up in reverse.
func ExampleBreadthFirst_filesystem() {
	cwd, subdirs, sizes := "/", map[string][]string{}, map[string]int{}
	for line := range strings.Lines(shellTranscript) {
		switch f := strings.Fields(line); {
		case f[0] == "$" && f[1] == "cd" && f[2] == "/":
			cwd = "/"
		case f[0] == "$" && f[1] == "cd":
			cwd = path.Join(cwd, f[2])
		case f[0] == "dir":
			subdirs[cwd] = append(subdirs[cwd], path.Join(cwd, f[1]))
		case f[0] != "$":
			size, _ := strconv.Atoi(f[0])
			sizes[cwd] += size
		}
	}
	walk := search.BreadthFirst(graph.FromMap(subdirs), "/")
	var dirs []string
	for visit, err := range walk.Visits(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		dirs = append(dirs, visit.Node)
	}
	for _, dir := range slices.Backward(dirs) {
		if parent, ok := walk.Parent(dir); ok {
			sizes[parent] += sizes[dir]
		}
	}
	small, best := 0, sizes["/"]
	for _, size := range sizes {
		if size <= 100_000 {
			small += size
		}
		if sizes["/"]-size <= 40_000_000 {
			best = min(best, size)
		}
	}
	fmt.Printf("part 1: %d\npart 2: %d\n", small, best)
	// Output:
	// part 1: 4200
	// part 2: 12004200
}
