package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/task"
)

var linkDefinition = regexp.MustCompile(`(?m)^\[([^\]]+)\]: (\S+)$`)

func TestLinksResolveAndTheKEPStandsAlone(t *testing.T) {
	var pages []string
	for _, pattern := range []string{"*.md", "docs/*.md", "examples/*.md", "kep/*.md"} {
		found, _ := filepath.Glob(task.Root(pattern))
		if pages = append(pages, found...); len(found) == 0 {
			t.Errorf("no page matches %s", pattern)
		}
	}
	for _, page := range pages {
		text, inKEP := codeBlock.ReplaceAllString(read(t, page), ""), filepath.Dir(page) == task.Root("kep")
		for _, link := range append(inlineLink.FindAllStringSubmatch(text, -1), linkDefinition.FindAllStringSubmatch(text, -1)...) {
			target := link[2]
			isWeb := strings.HasPrefix(target, "https://")
			if inKEP && (strings.Contains(target, task.Module) || !isWeb && strings.Contains(target, "/")) {
				t.Errorf("%s: %s leaves the folder", page, target)
			}
			if !isWeb && !resolves(t, page, target) {
				t.Errorf("%s: %s leads nowhere", page, target)
			}
		}
	}
}

func resolves(t *testing.T, page, target string) bool {
	file, anchor, hasAnchor := strings.Cut(target, "#")
	if file != "" {
		page = filepath.Join(filepath.Dir(page), file)
	}
	if _, err := os.Stat(page); err != nil || !hasAnchor {
		return err == nil
	}
	return slices.ContainsFunc(headings(read(t, page)), func(h heading) bool { return h.anchor() == "#"+anchor })
}

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
