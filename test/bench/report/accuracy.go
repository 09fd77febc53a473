package report

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/test/bench/peers"
)

func (a *Accuracy) section() *section {
	of := func(title string, group Group) string { return fmt.Sprintf("%s, of %d", title, a.Cases[group]) }
	s := &section{
		run:    a.Run,
		sample: "One run, with late objects withheld for " + seconds(a.LateBy),
		columns: []string{
			"Rule", of("Errors found", Misconfigured), fmt.Sprintf("Publicly reported, of %d", len(a.Reports)), of("Wrong: healthy or passing fault", Starts),
			of("Wrong: late object", LateObject), of("Other Pending pods ended", OtherPending), "Time to verdict",
		},
		chart: &chart{
			title:  fmt.Sprintf("%d configuration errors, and %d pods that went on to start", a.Cases[Misconfigured], a.Cases[Starts]+a.Cases[LateObject]),
			series: []string{"wrongly condemned", "errors found"}, format: threeDigits,
		},
	}
	var cases [][]string
	for _, rule := range a.Rules {
		verdict := rule.Verdict.spread(seconds)
		if rule.Computed > 0 {
			verdict += fmt.Sprintf(", %d computed", rule.Computed)
		}
		ended := func(group Group) string { return fmt.Sprint(rule.Ended[group]) }
		r := s.add(rule.Rule, ended(Misconfigured), fmt.Sprint(a.reportedFound(rule)), ended(Starts), ended(LateObject), ended(OtherPending), verdict)
		if rule.Scored {
			r.judge("all found, none wrong", len(rule.Missed)+len(rule.Wrong) == 0)
		}
		s.chart.add(rule.Rule, Summarize([]float64{float64(len(rule.Wrong))}), Summarize([]float64{float64(rule.Ended[Misconfigured])}))
		cases = append(cases, []string{rule.Rule, strings.Join(rule.Missed, ", "), strings.Join(rule.Wrong, ", ")})
	}
	var reports []string
	for _, r := range a.Reports {
		reports = append(reports, fmt.Sprintf("[%s](%s)", r.Case, r.URL))
	}
	s.details = "\nThe cases with a public report: " + cmp.Or(strings.Join(reports, ", "), "none") + ".\n" +
		"\n<details><summary>The cases that each rule got wrong</summary>\n\n" +
		table([]string{"Rule", "Missed", "Wrongly condemned"}, cases) + "\n</details>\n"
	return s
}

func (a *Accuracy) reportedFound(rule RuleScore) (found int) {
	for _, r := range a.Reports {
		if !slices.Contains(rule.Missed, r.Case) {
			found++
		}
	}
	return found
}

// peerRules describes each restated rule, with links to what it was restated from.
func peerRules() string {
	var rows [][]string
	for _, rule := range peers.Stock() {
		var links []string
		for _, source := range rule.Sources {
			name, commit := path.Base(source.Path), "HEAD"
			if source.Commit != "" {
				name, commit = name+"@"+source.Commit[:7], source.Commit
			}
			links = append(links, fmt.Sprintf("[%s](https://github.com/%s/blob/%s/%s)", name, source.Repo, commit, source.Path))
		}
		rows = append(rows, []string{rule.Name, rule.Summary, strings.Join(links, ", ")})
	}
	return table([]string{"Rule", "Gives up on a Pending pod", "Read in"}, rows)
}
