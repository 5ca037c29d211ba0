// Package assets finds a game's files.
//
// A game asks for "logo.png" and does not say where. The search paths do: with
// "medium" among them, it gets medium/logo.png. So the launch can choose art to
// suit the screen, once, and no other line of the game needs to know.
//
// Files come from an [fs.FS], usually an embedded one, so a built game runs
// from any folder.
package assets

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/glassloop/glassloop/internal/input"
	"github.com/glassloop/glassloop/trace"
)

// maxFileSize is the size of the largest file that will be read.
const maxFileSize = 256 << 20

// Files is a file system and the folders to search in it.
type Files struct {
	trace *trace.Thread
	fsys  fs.FS
	paths []string
}

// New returns Files with nothing mounted.
func New(t *trace.Thread) *Files { return &Files{trace: t} }

// Mount chooses the file system: an embed.FS, or os.DirFS for a folder.
func (f *Files) Mount(fsys fs.FS) { f.fsys = fsys }

var setSearchPaths = trace.NewCall("FileUtils.setSearchPaths",
	"From now on a bare file name is looked for in these folders, which is how one game gets three sizes of art.")

// SetSearchPaths sets the folders to try, in order. The root is always tried last.
func (f *Files) SetSearchPaths(folders ...string) {
	defer f.trace.Enter(setSearchPaths, trace.String("paths", strings.Join(folders, ","))).Exit()

	f.paths = slices.Clone(folders)
}

// Find returns the path of the first file of this name on the search paths.
func (f *Files) Find(name string) (string, error) {
	if f.fsys == nil {
		return "", fmt.Errorf("cannot load %q: the game has no files; set Game.Files, or mount its embed.FS first", name)
	}
	var tried []string
	for _, folder := range append(slices.Clip(f.paths), ".") {
		found := path.Join(folder, strings.ReplaceAll(name, `\`, "/"))
		if info, err := fs.Stat(f.fsys, found); err == nil && !info.IsDir() {
			return found, nil
		}
		tried = append(tried, found)
	}
	return "", fmt.Errorf("cannot load %q: %w; searched %s%s", name, fs.ErrNotExist,
		strings.Join(slices.Compact(tried), ", "), input.Suggest(path.Base(tried[0]), f.beside(tried)))
}

// beside lists the names in the folders of these paths.
func (f *Files) beside(paths []string) (names []string) {
	for _, tried := range paths {
		entries, _ := fs.ReadDir(f.fsys, path.Dir(tried)) // a missing folder has none
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
	}
	return names
}

// Read returns the contents of the file at a path that Find returned.
func (f *Files) Read(found string) (data []byte, err error) {
	file, err := f.fsys.Open(found)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()

	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() > maxFileSize {
		return nil, fmt.Errorf("%s: the file has %d MiB, and the limit is %d", found, info.Size()>>20, maxFileSize>>20)
	}
	data = make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, fmt.Errorf("%s: %w", found, err)
	}
	return data, nil
}
