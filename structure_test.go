package glassloop_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const modulePrefix = "github.com/glassloop/glassloop"

// packages parses the chapters, the examples and the script player, for every system at once.
var packages = sync.OnceValues(func() (map[string][]*ast.File, error) {
	parsed, positions := map[string][]*ast.File{}, token.NewFileSet()
	for _, root := range []string{"chapters", "examples", "internal/script"} {
		err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
			folder := path.Dir(filepath.ToSlash(name))
			parsed[folder] = append(parsed[folder], file)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return parsed, nil
})

var enginePackage = regexp.MustCompile(`^chapters/(\d\d)_\w+/\w+`)

// chapterOf returns the number of an engine package's chapter, or "" for any other folder.
func chapterOf(folder string) string {
	if match := enginePackage.FindStringSubmatch(folder); match != nil && !strings.Contains(folder, "/exercises") {
		return match[1]
	}
	return ""
}

// mayImport is the rule that lets the chapters be read in order.
func mayImport(chapter, folder string) bool {
	if other := chapterOf(folder); other != "" {
		return other <= chapter && chapter+other != "0605" // 05 and 06 are two hosts, side by side
	}
	// The first three are the interfaces. input is only plumbing: a byte order mark, a misspelling.
	return slices.Contains([]string{"trace", "platform", "render", "internal/input"}, folder)
}

func TestAnEnginePackageImportsOnlyEarlierChaptersAndTheInterfaces(t *testing.T) {
	parsed, err := packages()
	require.NoError(t, err)
	require.Contains(t, parsed, "chapters/01_winmain/app")

	for folder, files := range parsed {
		for _, file := range files {
			for _, spec := range file.Imports {
				imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), modulePrefix)
				if chapter := chapterOf(folder); ours && chapter != "" {
					assert.True(t, mayImport(chapter, strings.TrimPrefix(imported, "/")), "%s imports %s", folder, spec.Path.Value)
				}
			}
		}
	}
}

// method returns the name that a call expression has after its dot, and the arguments.
func method(node ast.Node) (name string, args []ast.Expr) {
	if call, ok := node.(*ast.CallExpr); ok {
		if selector, ok := call.Fun.(*ast.SelectorExpr); ok {
			return selector.Sel.Name, call.Args
		}
	}
	return "", nil
}

func inspect(files []*ast.File, visit func(ast.Node)) {
	for _, file := range files {
		for node := range ast.Preorder(file) {
			visit(node)
		}
	}
}

func TestEveryTracedCallHasANoteOfOneSentence(t *testing.T) {
	parsed, err := packages()
	require.NoError(t, err)
	sentence, sentenceEnd, notes := regexp.MustCompile(`^\S.+\.$`), regexp.MustCompile(`[.!?] `), 0

	for folder, files := range parsed {
		inspect(files, func(node ast.Node) {
			if name, args := method(node); name == "NewCall" {
				literal, ok := args[1].(*ast.BasicLit)
				require.True(t, ok, "%s: a note is one plain string", folder)
				note, _ := strconv.Unquote(literal.Value)
				assert.True(t, sentence.MatchString(note) && !sentenceEnd.MatchString(note), "%s: %s", folder, note)
				notes++
			}
		})
	}
	assert.Greater(t, notes, 100)
}

// A Call remembers the line of its first use, so a second place would be given the wrong line.
func TestEveryTracedCallIsEnteredFromExactlyOnePlace(t *testing.T) {
	parsed, err := packages()
	require.NoError(t, err)

	for folder, files := range parsed {
		var declared []string
		entered, tabled := map[string]int{}, map[string]bool{}
		inspect(files, func(node ast.Node) {
			if name, args := method(node); slices.Contains([]string{"Enter", "EnterOn", "Mark", "MarkOn"}, name) && len(args) > 0 {
				if call, ok := args[0].(*ast.Ident); ok {
					entered[call.Name]++
				}
			}
			switch node := node.(type) {
			case *ast.ValueSpec:
				for i, value := range node.Values {
					if name, _ := method(value); name == "NewCall" {
						declared = append(declared, node.Names[i].Name)
					}
				}
			case *ast.KeyValueExpr: // a table of calls, which one line enters
				if call, ok := node.Value.(*ast.Ident); ok {
					tabled[call.Name] = true
				}
			}
		})
		for _, call := range declared {
			if entered[call] > 0 || !tabled[call] {
				assert.Equal(t, 1, entered[call], "%s: places that enter %s", folder, call)
			}
		}
	}
}
