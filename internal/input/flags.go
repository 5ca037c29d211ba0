package input

import (
	"flag"
	"strings"
)

// UnknownFlag reports whether err, from flags.Parse, is about a flag that does
// not exist. If so, it returns that flag and what Suggest makes of it.
func UnknownFlag(flags *flag.FlagSet, err error) (wrong, suggestion string, unknown bool) {
	wrong, unknown = strings.CutPrefix(err.Error(), "flag provided but not defined: ")
	if !unknown {
		return "", "", false
	}
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, "-"+f.Name) })
	return wrong, Suggest(wrong, names), true
}
