package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image/gif"
	"log"
	"os"
	"strings"

	"github.com/frontier/frontier/grid"
	"github.com/frontier/frontier/grid/render"
	"github.com/frontier/frontier/search"
)

// A search, with its costs as digits and its path as arrows.
func Example() {
	g, _ := grid.Parse(strings.NewReader(`
...#......
.#.#.####.
.#...#....
.#####.###`))
	walk := search.BreadthFirst(grid.Maze(g, grid.Four, '#'), grid.Pt(0, 0))
	path, err := walk.PathTo(context.Background(), grid.Pt(9, 1))
	if err != nil {
		log.Fatal(err)
	}
	pic := render.New(render.Cells(g.All()), render.Heat(walk.Reached()), render.Path(path.Nodes, render.White))
	if err := pic.WriteText(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// >>v#>>>>>v
	// 0#v#^####*
	// 1#>>^#....
	// 2#####.###
}

func ExampleVisited() {
	walk := search.BreadthFirst(grid.Plane(grid.Four, nil), grid.Pt(0, 0))
	if err := walk.FinishWithin(context.Background(), 2); err != nil {
		log.Fatal(err)
	}
	start := render.Style{Rune: 'S', Color: render.Orange}
	fmt.Println(render.New(render.Visited(walk.Reached()), render.Marks(start, grid.Pt(0, 0))))
	// Output:
	// ..o..
	// .ooo.
	// ooSoo
	// .ooo.
	// ..o..
}

func ExampleStyled() {
	var depths grid.Sparse[int]
	depths.Set(grid.Pt(-2, 0), 3)
	depths.Set(grid.Pt(1, 1), 80)
	pic := render.New(render.Styled(depths.All(), func(depth int) render.Style {
		if depth < 10 {
			return render.Style{Rune: '!', Color: render.Vermilion}
		}
		return render.Style{Rune: '~', Color: render.Ramp(float64(depth) / 100)}
	}))
	fmt.Println(pic)
	// Output:
	// !...
	// ...~
}

func ExamplePicture_Image() {
	pic := render.New(render.Path([]grid.Point{{X: 0, Y: 0}, {X: 7, Y: 2}}, render.SkyBlue))
	pic.Scale = 10
	img := pic.Image() // ready for png.Encode
	fmt.Println(img.Bounds())
	// Output: (0,0)-(80,30)
}

// One picture follows the walk as it grows.
func ExampleAnimation() {
	g := grid.New[bool](20, 20)
	walk := search.BreadthFirst(g.Graph(grid.Four, nil), grid.Pt(10, 10))
	pic := render.New(render.Cells(g.All()), render.Heat(walk.Reached()))
	pic.Scale = 4

	animation := render.Animation{MaxFrames: 30}
	for _, err := range walk.Visits(context.Background()) {
		if err != nil {
			log.Fatal(err)
		}
		animation.Add(pic)
	}
	var file bytes.Buffer
	if err := animation.WriteGIF(&file); err != nil {
		log.Fatal(err)
	}

	saved, _ := gif.DecodeAll(&file)
	fmt.Println(len(saved.Image), "frames for 400 visits")
	// Output: 26 frames for 400 visits
}
