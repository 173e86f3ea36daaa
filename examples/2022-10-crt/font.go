package main

import (
	"strings"

	"github.com/frontier/frontier/grid"
)

// A glyph is 4 pixels wide, and a new one starts every 5.
const glyphWidth, pitch = 4, 5

// alphabet names the glyphs of font: those known from the puzzles, and a blank.
// Y is in truth 5 wide, but its first 4 columns tell it apart.
const alphabet = "ABCEFGHIJKLOPRSUYZ "

var font = [height]string{
	".##. ###. .##. #### #### .##. #..# .### ..## #..# #... .##. ###. ###. .### #..# #... #### ....",
	"#..# #..# #..# #... #... #..# #..# ..#. ...# #.#. #... #..# #..# #..# #... #..# #... ...# ....",
	"#..# ###. #... ###. ###. #... #### ..#. ...# ##.. #... #..# #..# #..# #... #..# .#.# ..#. ....",
	"#### #..# #... #... #... #.## #..# ..#. ...# #.#. #... #..# ###. ###. .##. #..# ..#. .#.. ....",
	"#..# #..# #..# #... #... #..# #..# ..#. #..# #.#. #... #..# #... #.#. ...# #..# ..#. #... ....",
	"#..# ###. .##. #### #... .### #..# .### .##. #..# #### .##. #... #..# ###. .##. ..#. #### ....",
}

// read returns the letters on the screen. It reports false if there are none, or
// if any glyph is not in the font.
func read(pixels *grid.Grid[rune]) (string, bool) {
	var letters []byte
	for left := 0; left < width; left += pitch {
		letter, ok := letterAt(pixels, left)
		if !ok {
			return "", false
		}
		letters = append(letters, letter)
	}
	s := strings.TrimSpace(string(letters))
	return s, s != ""
}

func letterAt(pixels *grid.Grid[rune], left int) (byte, bool) {
	for i, letter := range []byte(alphabet) {
		same := true
		for y, row := range font {
			same = same && string(pixels.Row(y)[left:][:glyphWidth]) == row[i*pitch:][:glyphWidth]
		}
		if same {
			return letter, true
		}
	}
	return 0, false
}
