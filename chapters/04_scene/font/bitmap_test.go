package font

import (
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

// blocksFile is a font in which, at size 10, a space is 5 wide and any other letter 10.
func blocksFile(t testing.TB) string {
	data, err := os.ReadFile("testdata/blocks.fnt")
	require.NoError(t, err)
	return string(data)
}

func bitmap(t testing.TB, text string) *Bitmap {
	f, err := ParseBitmap("blocks.fnt", []byte(text))
	require.NoError(t, err)
	return f
}

func TestABitmapFontFindsGlyphsOnEveryPage(t *testing.T) {
	f := bitmap(t, blocksFile(t))

	assert.Equal(t, []string{"blocks latin.png", "blocks_han.png"}, f.Pages)
	assert.Equal(t, Glyph{Page: 0, Rect: image.Rect(10, 0, 18, 8), At: image.Pt(101, 52)}, f.Glyph('V', 100, 50))
	assert.Equal(t, Glyph{Page: 1, Rect: image.Rect(0, 0, 9, 10), At: image.Pt(0, 1)}, f.Glyph('中', 0, 0))
}

func TestALetterThatABitmapFontLacksShowsAsAQuestionMark(t *testing.T) {
	f := bitmap(t, blocksFile(t))
	assert.Equal(t, f.Glyph('?', 0, 0), f.Glyph('z', 0, 0))
}

func TestAGlyphOutsideItsPageIsNamed(t *testing.T) {
	f := bitmap(t, blocksFile(t))
	require.NoError(t, f.Fit([]image.Point{{24, 8}, {9, 10}}))
	assert.ErrorContains(t, f.Fit([]image.Point{{24, 8}, {9, 9}}), "blocks.fnt: line 10: the glyph covers (0,0)-(9,10), but blocks_han.png is only 9x9")
}

func TestHowABitmapFontWasSavedDoesNotMatter(t *testing.T) {
	clean := blocksFile(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"CRLF and a BOM":      "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":              utf16,
		"spaces":              strings.NewReplacer("=", " = ", " x", "\t x", "\n", " \n  ", ",", ", ").Replace(clean) + "\n\n",
		"case":                strings.NewReplacer("char", "CHAR", "lineHeight", "lineheight", "xadvance", "xAdvance").Replace(clean),
		"a name in Big5":      strings.Replace(clean, "Plain", "\xb5\xd8\xb1\x64", 1),
		"a negative size":     strings.Replace(clean, "size=10", "size=-10", 1),
		"an empty field":      strings.Replace(clean, `face="Plain Blocks"`, "face=", 1),
		"a wrong count":       strings.Replace(clean, "count=1", "count=-1", 1),
		"a quote as a letter": strings.ReplaceAll(clean, "chnl=15", `chnl=15 letter="""`),
	} {
		assert.Equal(t, bitmap(t, clean), bitmap(t, text), name)
	}
}

func TestBitmapErrorsNameTheFileTheLineAndTheCause(t *testing.T) {
	edit := func(old, with string) string { return strings.Replace(blocksFile(t), old, with, 1) }
	for want, text := range map[string]string{
		`it has no "common" line`:                                              "",
		`it has no "char" lines`:                                               "common lineHeight=3",
		`line 1: this is not BMFont's text format`:                             "BMF\x03\x01",
		`line 2: lineHeight is "0", but should be a number from 1 to 65536`:    edit("lineHeight=12", "lineHeight=0"),
		`line 2: glyphs are packed into colour channels`:                       edit("packed=0", "packed=1"),
		`line 3: id is "9999999"`:                                              edit("page id=0", "page id=9999999"),
		`line 7: width is "NaN"`:                                               edit("width=4", "width=NaN"),
		`line 6: "char" has no xadvance`:                                       edit("xadvance=5", ""),
		`line 12: a line cannot start with "kernig" (did you mean "kerning"?)`: edit("kerning f", "kernig f"),
		`line 10: the glyph is on page 2`:                                      edit("page=1", "page=2"),
		`no "page" line names the image of page 1`:                             edit("page id=1", "page id=2"),
		`the file is larger than the limit`:                                    strings.Repeat("x", maxBytes+1),
	} {
		_, err := ParseBitmap("blocks.fnt", []byte(text))
		assert.ErrorContains(t, err, "blocks.fnt: "+want)
	}
}

func FuzzParseBitmap(f *testing.F) {
	f.Add([]byte(blocksFile(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		font, err := ParseBitmap("blocks.fnt", data)
		if err != nil {
			require.ErrorContains(t, err, "blocks.fnt: ")
			return
		}
		require.Positive(t, font.Size())
		for _, r := range "AV中?z" {
			require.Less(t, font.Glyph(r, 0, 0).Page, len(font.Pages))
		}
	})
}

func BenchmarkParseBitmap(b *testing.B) {
	for _, n := range []int{700, 7000} {
		var chars strings.Builder
		for i := range n {
			fmt.Fprintf(&chars, "char id=%d x=1 y=2 width=30 height=30 xoffset=0 yoffset=1 xadvance=32 page=1 chnl=15\n", '一'+i)
		}
		text := blocksFile(b) + chars.String()
		b.Run(fmt.Sprint("chars=", n), func(b *testing.B) {
			for b.Loop() {
				bitmap(b, text)
			}
		})
	}
}
