package examples_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// In another module a file can import no internal package, and alone in its
// folder it can use nothing that its neighbors declare.
func TestEachSolveFileCompilesAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("runs the go command")
	}
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	puzzles, err := filepath.Glob("20??-??-*")
	if err != nil || len(puzzles) != 16 {
		t.Fatalf("found the puzzles %v, want 16; error %v", puzzles, err)
	}

	const module = "github.com/frontier/frontier"
	dir := t.TempDir()
	write := func(name, content string) {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	read := func(name string) string {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(data)
	}
	// With this module's own requirements and sums, nothing new is downloaded.
	write("go.mod", strings.Replace(read("../go.mod"), module, "example.com/copied", 1)+
		fmt.Sprintf("\nrequire %s v0.0.0\nreplace %[1]s => %q\n", module, root))
	write("go.sum", read("../go.sum"))
	for _, puzzle := range puzzles {
		name := filepath.Join(puzzle, "solve.go")
		source := read(name)
		if !strings.Contains(source, "\nfunc part1(") || !strings.Contains(source, "\nfunc part2(") {
			t.Errorf("%s lacks part1 or part2", name)
		}
		write(name, source)
	}

	// -export compiles without linking, which would need a func main and most of
	// the time. The flags skip optimizing and debugging information.
	cmd := exec.CommandContext(t.Context(), "go", "list", "-export", "-gcflags=-N -l -dwarf=false", "-f", "{{if .Export}}compiled{{end}}", "./...")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "GOWORK=off")
	if out, err := cmd.CombinedOutput(); err != nil || strings.Count(string(out), "compiled\n") != len(puzzles) {
		t.Errorf("%v: %v\n%s", cmd, err, out)
	}
}
