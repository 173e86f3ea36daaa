package dimacs_test

import (
	"fmt"
	"strings"

	"github.com/frontier/frontier/graph/dimacs"
	"github.com/frontier/frontier/search"
)

func ExampleRead() {
	g, err := dimacs.Read(strings.NewReader("p sp 3 3\na 1 2 40\na 2 3 25\na 1 3 70\n"))
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(search.Dijkstra(g, 1, search.Is(3)))

	_, err = dimacs.Read(strings.NewReader("p sp 3 1\na 1 4 40\n"))
	fmt.Println(err)
	// Output:
	// {[1 2 3] 65} <nil>
	// line 2: column 5: the node is "4", want 1 to 3
}
