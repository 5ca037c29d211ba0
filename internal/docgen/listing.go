package docgen

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/glassloop/glassloop/internal/input"
)

// listing returns a file, or some of its declarations, as a fenced block.
func (w *workshop) listing(file string, names []string) (string, error) {
	text, err := w.read(file)
	if err != nil {
		return "", err
	}
	if len(names) == 0 {
		return fence(strings.TrimPrefix(path.Ext(file), "."), text), nil
	}
	declared, err := declarations(file, text)
	if err != nil {
		return "", err
	}
	pieces := []string{"// " + file}
	for _, name := range names {
		if declared[name] == "" {
			return "", fmt.Errorf("%s does not declare %s%s", file, name, input.Suggest(name, slices.Sorted(maps.Keys(declared))))
		}
		pieces = append(pieces, declared[name])
	}
	return fence("go", strings.Join(pieces, "\n\n")), nil
}

// declarations returns the source of each, by its name. A method's is Type.Method.
func declarations(name, text string) (map[string]string, error) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, name, text, parser.ParseComments|parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	source := func(node ast.Node, doc *ast.CommentGroup) string {
		start := node.Pos()
		if doc != nil {
			start = doc.Pos()
		}
		return text[files.Position(start).Offset:files.Position(node.End()).Offset]
	}
	declared := map[string]string{}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			name := decl.Name.Name
			if decl.Recv != nil {
				receiver, _, _ := strings.Cut(source(decl.Recv.List[0].Type, nil), "[")
				name = strings.TrimPrefix(receiver, "*") + "." + name
			}
			declared[name] = source(decl, decl.Doc)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					declared[spec.Name.Name] = source(decl, decl.Doc)
				case *ast.ValueSpec:
					for _, name := range spec.Names {
						declared[name.Name] = source(decl, decl.Doc)
					}
				}
			}
		}
	}
	return declared, nil
}
