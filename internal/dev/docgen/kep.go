package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/examples"
)

// measured lists the benchmarks that the KEP argues from.
var measured = []string{
	"Reading the figures", "Accuracy", "Time to the verdict", "Healthy pods", "CPU for each pod", "Stuck pods", "Leaks", "Many pods at once", "Recovery", "The start-up deadline",
}

// copies returns the sections that repeat the docs: the KEP's folder has to stand alone.
func copies(all []*examples.Example) ([]section, error) {
	pages, err := kubetree.Read(task.Root(), "docs/benchmarks.md", "docs/errors.md")
	if err != nil {
		return nil, err
	}
	measurements, errMeasurements := chapters(pages["docs/benchmarks.md"], measured...)
	audit, errAudit := chapters(pages["docs/errors.md"], "Errors that set the condition", "Errors that do not")
	peers, errPeers := (&report.Store{Out: task.Root("docs")}).PeerTable()
	outages, errOutages := outageTable()
	cases := examples.OfTheCondition(examples.WithoutJobs(all))
	return []section{
		{"kep/README.md", named("peers"), peers},
		{"kep/README.md", named("reasons"), reasonTable()},
		{"kep/README.md", named("outages"), outages},
		{"kep/audit.md", named("copy"), standAlone(audit, cases)},
		{"kep/measurements.md", named("copy"), standAlone(measurements, cases)},
	}, errors.Join(errMeasurements, errAudit, errPeers, errOutages)
}

// reasonTable has the ask's reasons.
func reasonTable() string {
	table := "| Reason | Class | Cause |\n| --- | --- | --- |\n"
	for _, term := range api.ConditionTerms() {
		if (examples.Verdict{Reason: term.Reason}).IsOneOf(startup.Causes) {
			table += fmt.Sprintf("| %s | %s | %s |\n", term.Reason, term.Class, term.Cause)
		}
	}
	return table
}

// tablesOfContents has one for each page of the KEP, since kubernetes/enhancements refuses a page without.
func tablesOfContents() ([]section, error) {
	names, errNames := fs.Glob(os.DirFS(task.Root()), "kep/*.md")
	pages, errPages := kubetree.Read(task.Root(), names...)
	var tables []section
	for _, name := range pages.Names() {
		tables = append(tables, section{name, markers{"<!-- toc -->", "<!-- /toc -->"}, contents(pages[name])})
	}
	return tables, errors.Join(errNames, errPages)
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
