package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/examples"
)

// measured lists the benchmarks that the KEP argues from.
var measured = []string{
	"Reading the figures", "Accuracy", "Time to the verdict", "Healthy pods", "Stuck pods", "Leaks", "Many pods at once", "Recovery", "The start-up deadline",
}

// copies returns the sections that repeat the docs: the KEP's folder has to stand alone, and the README has the headline figures.
func copies(all []*examples.Example) ([]section, error) {
	pages, err := kubetree.Read(task.Root(), "docs/benchmarks.md", "docs/errors.md", "docs/patch.md", "kep/README.md")
	var measurements string
	for _, title := range measured {
		measurements += chapter(pages["docs/benchmarks.md"], title)
	}
	errors := pages["docs/errors.md"]
	cases, peers := examples.OfTheCondition(examples.WithoutJobs(all)), peerTable(pages["docs/benchmarks.md"])
	return []section{
		{"README.md", "peers", peers},
		{"kep/README.md", "toc", contents(pages["kep/README.md"])},
		{"kep/README.md", "peers", peers},
		{"kep/README.md", "reasons", reasonTable()},
		{"kep/README.md", "sizes", firstTable.FindString(chapter(pages["docs/patch.md"], "Size"))},
		{"kep/audit.md", "copy", standAlone(chapter(errors, "Errors that set the condition")+chapter(errors, "Errors that do not"), cases)},
		{"kep/measurements.md", "copy", standAlone(measurements, cases)},
	}, err
}

// peerTable is that of the accuracy benchmark, less its target.
func peerTable(benchmarks string) string {
	_, generated, _ := strings.Cut(benchmarks, "<!-- begin accuracy -->")
	var table strings.Builder
	for row := range strings.Lines(firstTable.FindString(generated)) {
		cells := strings.Split(row, "|")
		table.WriteString(strings.Join(cells[:len(cells)-3], "|") + "|\n")
	}
	return table.String()
}

func reasonTable() string {
	table := "| Reason | Class | Cause |\n| --- | --- | --- |\n"
	for _, term := range api.ConditionTerms() {
		table += fmt.Sprintf("| %s | %s | %s |\n", term.Reason, term.Class, term.Cause)
	}
	return table
}

// contents is as kubernetes/enhancements' own tool makes it.
func contents(page string) (list string) {
	for _, h := range headings(page) {
		if h.level > 1 && h.level < 6 {
			list += fmt.Sprintf("%s- [%s](%s)\n", strings.Repeat("  ", h.level-2), h.title, h.anchor())
		}
	}
	return list
}

var chartOrMarker = regexp.MustCompile(`(?m)^!\[.*\n\n?|^<!-- (?:begin|end) .*\n`)

// standAlone leaves a copy from the docs with no link that leads out of the KEP's folder, but to the web.
func standAlone(text string, cases []*examples.Example) string {
	own := headings(text)
	return inlineLink.ReplaceAllStringFunc(chartOrMarker.ReplaceAllString(text, ""), func(link string) string {
		found := inlineLink.FindStringSubmatch(link)
		label, target := found[1], found[2]
		switch {
		case strings.HasPrefix(target, "https://") || slices.ContainsFunc(own, func(h heading) bool { return h.anchor() == target }):
			return link
		case strings.HasPrefix(target, "errors.md"):
			return strings.Replace(link, "(errors.md", "(audit.md", 1)
		case strings.HasPrefix(target, "../examples/") && slices.ContainsFunc(cases, func(e *examples.Example) bool { return e.Name == label }):
			return fmt.Sprintf("[%s](evidence.md#%[1]s)", label)
		}
		return label
	})
}
