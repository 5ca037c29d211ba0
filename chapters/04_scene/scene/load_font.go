package scene

import (
	"image"
	"path"
	"strconv"
	"strings"

	"github.com/glassloop/glassloop/chapters/03_mainloop/renderer"
	"github.com/glassloop/glassloop/chapters/04_scene/font"
)

// defaultTextSize is the size, in points, of an outline font that is given none.
const defaultTextSize = 16

// A Font is the look of a Label's letters.
type Font struct {
	name  string
	file  font.Font
	size  float32             // in points, for a style that gives none
	pages []*renderer.Texture // of a bitmap font
}

// Font returns the font in a .ttf, .otf, .ttc or BMFont .fnt file. The file is
// found on the search paths and loaded once. It lasts until the end of the game.
// A .ttc holds several fonts: "name.ttc" is the first, and "name.ttc#1" the second.
func (s *Stage) Font(name string) (*Font, error) {
	index, suffix := 0, ""
	if at := strings.LastIndexByte(name, '#'); at >= 0 {
		if n, err := strconv.Atoi(name[at+1:]); err == nil {
			name, index, suffix = name[:at], n, name[at:]
		}
	}
	found, err := s.Files().Find(name)
	if err != nil {
		return nil, err
	}
	l := s.library()
	if f := l.fonts[found+suffix]; f != nil {
		return f, nil
	}
	data, err := s.Files().Read(found)
	if err != nil {
		return nil, err
	}
	f := &Font{name: found + suffix, size: defaultTextSize}
	if strings.EqualFold(path.Ext(found), ".fnt") {
		err = s.loadBitmapFont(f, found, data)
	} else {
		f.file, err = font.ParseOutline(found, data, index)
	}
	if err != nil {
		return nil, err
	}
	l.hold(f.pages...)
	l.fonts[f.name] = f
	return f, nil
}

func (s *Stage) loadBitmapFont(f *Font, found string, data []byte) error {
	bitmap, err := font.ParseBitmap(found, data)
	if err != nil {
		return err
	}
	var sizes []image.Point
	for _, name := range bitmap.Pages {
		page, err := s.textureBeside(found, name)
		if err != nil {
			return err
		}
		f.pages, sizes = append(f.pages, page), append(sizes, page.Pixels())
	}
	f.file, f.size = bitmap, bitmap.Size()/f.pages[0].Scale()
	return bitmap.Fit(sizes)
}

func (l *library) builtInFont() *Font {
	if l.builtIn == nil {
		l.builtIn = &Font{name: "Go Regular", file: font.Default(), size: defaultTextSize}
	}
	return l.builtIn
}
