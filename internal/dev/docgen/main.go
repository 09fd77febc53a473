// Docgen rewrites the generated sections of the docs, the READMEs and the KEP, and the chart's copies of the manifests.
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
	"github.com/podstartup/podstartup/test/examples"
)

// section is the text that belongs between two markers of a file.
type section struct {
	file string
	markers
	text string
}

type markers struct{ begin, end string }

func named(name string) markers {
	return markers{"<!-- begin " + name + " -->", "<!-- end " + name + " -->"}
}

func main() {
	check := flag.Bool("check", false, "fail if a section is out of date, and change nothing")
	flag.Parse()
	if err := generate(*check); err != nil {
		fmt.Fprintln(os.Stderr, "docgen:", err)
		os.Exit(1)
	}
}

func generate(check bool) error {
	if err := copyToChart(check); err != nil {
		return err
	}
	all, err := examples.All()
	if err != nil {
		return err
	}
	backgrounds, err := readBackgrounds()
	if err != nil {
		return err
	}
	err = updateAll(check, []section{
		{"docs/reasons.md", named("condition reasons"), reasons(api.ConditionTerms(), backgrounds, all)},
		{"docs/reasons.md", named("diagnosis reasons"), reasons(api.DiagnosisTerms(), backgrounds, all)},
		{"docs/errors.md", named("lasting errors"), lastingErrors(all)},
		{"examples/README.md", named("index"), index(all)},
	})
	if err != nil {
		return err
	}
	copied, err := copies(all)
	if err != nil {
		return err
	}
	if err := updateAll(check, copied); err != nil {
		return err
	}
	tables, err := tablesOfContents()
	if err != nil {
		return err
	}
	return updateAll(check, tables)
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
	before, rest, _ := strings.Cut(string(old), s.begin+"\n")
	current, after, found := strings.Cut(rest, s.end)
	switch {
	case !found:
		return fmt.Errorf("found no section from %s to %s", s.begin, s.end)
	case current == s.text:
		return nil
	case check:
		return fmt.Errorf("the section after %s is out of date: run make generate", s.begin)
	}
	return task.WriteFile(path, []byte(before+s.begin+"\n"+s.text+s.end+after), 0o644)
}
