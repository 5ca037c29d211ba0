package docgen

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"strconv"
	"strings"
)

var (
	codeSpan = regexp.MustCompile("`[^`]*`")
	// An inline link, a link's definition, or an HTML attribute.
	link = regexp.MustCompile(`\]\(([^)\s]+)[^)]*\)|^\[[^\]^]+\]: +(\S+)|(?:src|href)="([^"]+)"`)
	// A link such as [`Director.MainLoop`](director/mainloop.go) also claims that the name is in the file.
	nameLink  = regexp.MustCompile("\\[`(?:\\w+\\.)*(\\w+)`\\]\\(([^)]+\\.go)\\)")
	heading   = regexp.MustCompile(`^#{1,6} +(.*)`)
	notInSlug = regexp.MustCompile(`\]\([^)]*\)|[^\pL\pN _-]`)
)

// checkLinks follows each link into the repository. Those to other sites are not fetched.
func (v *visit) checkLinks(blocks []block) {
	for _, b := range blocks {
		if b.kind != prose {
			continue
		}
		v.line = b.line
		for _, m := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(b.source, ""), -1) {
			v.note(v.follow(m[1] + m[2] + m[3]))
		}
		for _, m := range nameLink.FindAllStringSubmatch(b.source, -1) {
			if text, err := v.read(path.Join(path.Dir(v.page), m[2])); err == nil && m[1] != "go" && !hasWord(text, m[1]) {
				v.note(fmt.Errorf("there is no %s in %s", m[1], m[2]))
			}
		}
	}
}

func (v *visit) follow(target string) error {
	u, err := url.Parse(target)
	if err != nil || u.Scheme != "" {
		return err
	}
	name := v.page
	if u.Path != "" {
		name = path.Join(path.Dir(v.page), u.Path)
	}
	if _, err := fs.Stat(os.DirFS(v.root), name); err != nil && !v.pictures[name] {
		return fmt.Errorf("the link to %s is dead", target)
	}
	if u.Fragment == "" || path.Ext(name) != ".md" {
		return nil
	}
	text, err := v.read(name)
	if err != nil {
		return err
	}
	if !anchors(text)[u.Fragment] {
		return fmt.Errorf("%s has no heading for #%s", name, u.Fragment)
	}
	return nil
}

// anchors names a page's headings as GitHub does.
func anchors(text string) map[string]bool {
	blocks, _ := parse(text) // the page's own visit reports the error
	found := map[string]bool{}
	for _, b := range blocks {
		if m := heading.FindStringSubmatch(b.source); m != nil {
			slug := strings.ReplaceAll(notInSlug.ReplaceAllString(strings.ToLower(strings.TrimSpace(m[1])), ""), " ", "-")
			name := slug
			for n := 1; found[name]; n++ {
				name = slug + "-" + strconv.Itoa(n)
			}
			found[name] = true
		}
	}
	return found
}
