// Package typeface embeds the one font family that figures use, and measures text in it.
//
// Liberation Sans has Arial's widths, so an SVG that only names the font lays
// out the same wherever either is installed.
package typeface

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Family is the CSS font list.
const Family = "Liberation Sans, Arial, Helvetica, sans-serif"

// CapHeight is the height of digits and capitals, as a share of the font size.
const CapHeight = 0.7

// Placeholder stands in for a character that the font lacks.
const Placeholder = '□'

// A Face is one weight of the font.
type Face struct {
	ttf   []byte
	Font  *sfnt.Font
	ascii [unicode.MaxASCII + 1]float64
	other sync.Map // rune to its width; only runes that the font has, so it stays small
}

var (
	regular = sync.OnceValue(func() *Face { return load(liberationsansregular.TTF) })
	bold    = sync.OnceValue(func() *Face { return load(liberationsansbold.TTF) })
)

// Get returns the bold or the regular face.
func Get(isBold bool) *Face {
	if isBold {
		return bold()
	}
	return regular()
}

func load(ttf []byte) *Face {
	parsed, err := sfnt.Parse(ttf)
	if err != nil {
		panic("the embedded font is damaged: " + err.Error())
	}
	face := &Face{ttf: ttf, Font: parsed}
	var buffer sfnt.Buffer
	for r := range face.ascii {
		face.ascii[r], _ = face.lookUp(&buffer, rune(r))
	}
	return face
}

// lookUp gives a missing character a whole em, as a viewer's fallback for CJK or emoji would.
func (f *Face) lookUp(buffer *sfnt.Buffer, r rune) (ems float64, present bool) {
	glyph, err := f.Font.GlyphIndex(buffer, r)
	if err != nil || glyph == 0 {
		return 1.1, false
	}
	em := fixed.Int26_6(f.Font.UnitsPerEm())
	advance, err := f.Font.GlyphAdvance(buffer, glyph, em, font.HintingNone)
	return float64(advance) / float64(em), err == nil
}

func (f *Face) advance(r rune) (ems float64, present bool) {
	if r <= unicode.MaxASCII {
		return f.ascii[r], true
	}
	if known, ok := f.other.Load(r); ok {
		return known.(float64), true
	}
	if ems, present = f.lookUp(nil, r); present {
		f.other.Store(r, ems)
	}
	return ems, present
}

// Width measures text at a font size.
func (f *Face) Width(text string, size float64) float64 {
	var ems float64
	for _, r := range text {
		advance, _ := f.advance(r)
		ems += advance
	}
	return ems * size
}

// Has reports whether the font can draw the character.
func Has(r rune) bool {
	_, present := regular().advance(r)
	return present
}

// Drawable replaces each character that the font lacks with the [Placeholder].
func Drawable(text string) string {
	return strings.Map(func(r rune) rune {
		if Has(r) {
			return r
		}
		return Placeholder
	}, text)
}

// Copy is the font file, for a library that may write to what it is given.
func (f *Face) Copy() []byte { return slices.Clone(f.ttf) }
