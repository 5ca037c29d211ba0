package docgen_test

import (
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/glassloop/glassloop/internal/docgen"
)

func ExampleInspect() {
	root, err := os.MkdirTemp("", "example")
	if err != nil {
		log.Panic(err)
	}
	defer os.RemoveAll(root) //nolint:errcheck // a temporary folder
	if err := os.WriteFile(filepath.Join(root, "README.md"), []byte("Read [the manual](manual.md).\n"), 0o600); err != nil {
		log.Panic(err)
	}

	report, err := docgen.Inspect(root)
	fmt.Println(report.Problems, err)
	// Output: [README.md:1: the link to manual.md is dead] <nil>
}
