package dot

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// Graphviz gives up on nodes some 65,000 points across.
	maxColumns = 100
	maxLines   = 1000
	// A line may run over by this much to finish a letter with its marks, or an emoji.
	maxOverhang = 16
	// Some versions cannot scan a string of 16 KiB, but all can join short ones.
	maxPiece = 4096
)

// appendLabel appends an attribute list that makes Graphviz show s.
func appendLabel(b []byte, s string) []byte {
	b = append(b, ` [label="`...)
	piece, column, lines, previous := len(b), 0, 1, rune(0)
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if r == '\n' || column >= maxColumns+maxOverhang || column >= maxColumns && !joined(previous, r) {
			if lines++; lines > maxLines {
				b = append(b, "…"...)
				break
			}
			b, column = append(b, `\n`...), 0
		}
		if len(b)-piece > maxPiece {
			b = append(b, `" + "`...)
			piece = len(b)
		}
		if r != '\n' {
			b = appendCharacter(b, r, s[:size])
			column++
		}
		s, previous = s[size:], r
	}
	return append(b, `"]`...)
}

// appendCharacter appends r, which was decoded from raw.
func appendCharacter(b []byte, r rune, raw string) []byte {
	switch invalid := r == utf8.RuneError && len(raw) == 1; {
	case r == '"' || r == '\\':
		return append(b, '\\', byte(r))
	case r == '&': // entities are decoded even in plain labels
		return append(b, "&amp;"...)
	case invalid || !isText(r):
		return append(append(b, '\\'), strings.Trim(strconv.QuoteToASCII(raw), `"`)...)
	}
	return append(b, raw...)
}

// isText reports whether r belongs in a label. That is more than [unicode.IsGraphic]
// allows: scripts and emoji need joiners and direction marks, and fonts have
// private-use characters and ones newer than Go's tables. The two direction
// overrides are left out, as they make text read as other text.
func isText(r rune) bool {
	return !unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) &&
		r != '\u202d' && r != '\u202e'
}

// joined reports whether r is drawn together with the rune before it.
func joined(previous, r rune) bool {
	const joiner, firstSkinTone, lastSkinTone = '\u200d', 0x1F3FB, 0x1F3FF
	return previous == joiner || unicode.In(r, unicode.M, unicode.Cf) || firstSkinTone <= r && r <= lastSkinTone
}
