// Docgen rewrites the generated sections of the docs, the READMEs and the KEP.
// With -check it changes nothing, and fails if one is out of date.
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
	"github.com/podstartup/podstartup/test/examples"
)

type section struct{ file, name, text string }

func main() {
	check := flag.Bool("check", false, "fail if a section is out of date, and change nothing")
	flag.Parse()
	if err := generate(*check); err != nil {
		fmt.Fprintln(os.Stderr, "docgen:", err)
		os.Exit(1)
	}
}

func generate(check bool) error {
	all, err := examples.All()
	if err != nil {
		return err
	}
	err = updateAll(check, []section{
		{"docs/reasons.md", "condition reasons", reasons(api.ConditionTerms(), all)},
		{"docs/reasons.md", "diagnosis reasons", reasons(api.DiagnosisTerms(), all)},
		{"docs/errors.md", "lasting errors", lastingErrors(cause.Audit())},
		{"examples/README.md", "index", index(all)},
	})
	if err != nil {
		return err
	}
	copied, err := copies(all)
	if err != nil {
		return err
	}
	return updateAll(check, copied)
}

func updateAll(check bool, sections []section) error {
	for _, s := range sections {
		if err := s.update(task.Root(), check); err != nil {
			return fmt.Errorf("%s: %w", s.file, err)
		}
	}
	return nil
}

func (s section) update(root string, check bool) error {
	path := filepath.Join(root, s.file)
	old, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	begin, end := "<!-- begin "+s.name+" -->\n", "<!-- end "+s.name+" -->"
	if s.name == "toc" {
		// These are the markers that kubernetes/enhancements checks.
		begin, end = "<!-- toc -->\n", "<!-- /toc -->"
	}
	before, rest, _ := strings.Cut(string(old), begin)
	current, after, found := strings.Cut(rest, end)
	switch {
	case !found:
		return fmt.Errorf("found no section from %s to %s", strings.TrimSpace(begin), end)
	case current == s.text:
		return nil
	case check:
		return fmt.Errorf("section %q is out of date: run make generate", s.name)
	}
	return task.WriteFile(path, []byte(before+begin+s.text+end+after), 0o644)
}
