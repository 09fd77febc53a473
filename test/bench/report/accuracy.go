package report

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/podstartup/podstartup/test/bench/peers"
)

func (a *Accuracy) section() *section {
	comes := func(group Group) string { return fmt.Sprintf("Object comes at %.0f s", ComesAt[group]*a.Grace) }
	columns := []struct {
		group Group
		title string
	}{
		{AskError, "The ask's errors"}, {OtherError, "Other errors"}, {Starts, "Starts unaided"},
		{Early, comes(Early)}, {JustInTime, comes(JustInTime)}, {TooLate, comes(TooLate)}, {OtherPending, "Other Pending"},
	}
	s := &section{run: a.Run, sample: "One run, with a grace of " + seconds(a.Grace), columns: []string{"Pods ended by"}}
	for _, c := range columns {
		s.columns = append(s.columns, fmt.Sprintf("%s (%d)", c.title, a.Cases[c.group]))
	}
	for _, rule := range a.Rules {
		cells := []string{rule.Rule}
		for _, c := range columns {
			cells = append(cells, fmt.Sprint(len(rule.Ended[c.group])))
		}
		r := s.add(cells...)
		foundAll := func(group Group) bool { return len(rule.Ended[group]) == a.Cases[group] }
		harmless := len(rule.Ended[Starts])+len(rule.Ended[Early])+len(rule.Ended[JustInTime]) == 0
		switch rule.Rule {
		case AskRule:
			r.judge("its errors, and no pod that starts in time", foundAll(AskError) && harmless)
		case WholeBuildRule:
			r.judge("all errors, and the same", foundAll(AskError) && foundAll(OtherError) && harmless)
		}
	}
	return s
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
		rows = append(rows, []string{rule.Name, rule.Summary, cmp.Or(strings.Join(links, ", "), "this project")})
	}
	return table([]string{"Rule", "Looks for", "Read in"}, rows)
}
