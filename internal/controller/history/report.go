package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/controller/plan"
)

// The schema of the report as JSON. Within a version, fields are only added.
const (
	reportAPIVersion = "controller.podstartup.io/v1alpha1"
	reportKind       = "Report"
)

const examplesOfAFigure = 10

// Report says what the controller did in a period, or in a dry run would have done.
type Report struct {
	APIVersion string    `json:"apiVersion"`
	Kind       string    `json:"kind"`
	From       time.Time `json:"from"`
	To         time.Time `json:"to"`
	// Approximate means that it also counts some Jobs from up to a day before From, since their rows have been merged.
	Approximate bool          `json:"approximate,omitempty"`
	Total       Figures       `json:"total"`
	Rules       []RuleReport  `json:"rules"`
	Groups      []GroupReport `json:"groups"`
	// LongestPending is as it was at To.
	LongestPending []Pending `json:"longestPending"`
}

// RuleReport has the figures of one rule, in all namespaces.
type RuleReport struct {
	Rule string `json:"rule"`
	Figures
}

// GroupReport has the figures of one reason, under one rule and in one namespace.
type GroupReport struct {
	Group
	Figures
}

// Figures count Jobs. Recovered is a part of Ended and WouldEnd; the other counts do not overlap.
type Figures struct {
	Ended     Count         `json:"ended"`
	WouldEnd  Count         `json:"wouldEnd"`
	Recovered Count         `json:"recovered"`
	Waiting   Count         `json:"waiting"`
	Spared    []SparedCount `json:"spared"`
	// LastRecovery is when the latest of Recovered started.
	LastRecovery time.Time `json:"lastRecovery,omitzero"`
	Late         Late      `json:"late"`
	// HeldHours has each resource that stuck pods have reserved on nodes, multiplied by the hours.
	HeldHours plan.Resources `json:"heldHours"`
}

// Count is a number of Jobs, with the names of some.
type Count struct {
	Jobs     int       `json:"jobs"`
	Examples []Example `json:"examples,omitempty"`
}

// SparedCount counts the Jobs that were spared for one reason.
type SparedCount struct {
	Because plan.Because `json:"because"`
	Count
}

// Late is about the Jobs that were warned, and started later.
type Late struct {
	Jobs int `json:"jobs"`
	// ShortestSafeWaitSeconds is the shortest wait that would have spared them all.
	ShortestSafeWaitSeconds int64 `json:"shortestSafeWaitSeconds"`
	// Within says how many were fixed within each of some times after the warning.
	Within []Within `json:"within,omitempty"`

	sum lateness
}

// Within counts the Jobs that were fixed within a time, including those of any shorter time.
type Within struct {
	Seconds int64 `json:"seconds"`
	Jobs    int   `json:"jobs"`
}

// SparedJobs adds up the Jobs that were spared for any reason.
func (f *Figures) SparedJobs() (jobs int) {
	for _, spared := range f.Spared {
		jobs += spared.Jobs
	}
	return jobs
}

// Report sums the record up from that time on, for those namespaces or for all.
func (r *Record) Report(since time.Time, namespaces ...string) *Report {
	report := &Report{
		APIVersion: reportAPIVersion, Kind: reportKind, From: later(since, r.Began, r.Time.Add(-Period)).UTC(), To: r.Time,
		Total: Figures{Spared: []SparedCount{}}, Rules: []RuleReport{}, Groups: []GroupReport{}, LongestPending: []Pending{},
	}
	isWanted := func(namespace string) bool { return len(namespaces) == 0 || slices.Contains(namespaces, namespace) }
	rows := slices.Concat(r.Outcomes, r.Unlisted, r.Held)
	for i := range r.Jobs {
		rows = append(rows, r.Jobs[i].row())
	}
	rules, groups := map[string]*Figures{}, map[Group]*Figures{}
	for _, row := range rows {
		if row.Last.Before(report.From) || !isWanted(row.Namespace) {
			continue
		}
		if row.First.Before(report.From) {
			report.Approximate = report.Approximate || row.Jobs > 0
			row.Hours = row.Hours.Times(float64(row.Last.Sub(report.From)) / float64(row.Last.Sub(row.First)))
		}
		report.Total.add(row)
		figuresOf(rules, row.Rule).add(row)
		figuresOf(groups, row.Group).add(row)
	}
	for _, rule := range slices.Sorted(maps.Keys(rules)) {
		report.Rules = append(report.Rules, RuleReport{rule, *rules[rule]})
	}
	for _, group := range slices.SortedFunc(maps.Keys(groups), compareGroups) {
		report.Groups = append(report.Groups, GroupReport{group, *groups[group]})
	}
	for _, pending := range r.Pending {
		if isWanted(pending.Namespace) {
			report.LongestPending = append(report.LongestPending, pending)
		}
	}
	return report
}

func later(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }

func figuresOf[Key comparable](all map[Key]*Figures, key Key) *Figures {
	if all[key] == nil {
		all[key] = &Figures{Spared: []SparedCount{}}
	}
	return all[key]
}

func compareGroups(a, b Group) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Reason, b.Reason))
}

func (f *Figures) add(row Row) {
	f.HeldHours = f.HeldHours.Plus(row.Hours)
	f.Late.add(row.Late)
	switch row.Outcome {
	case Waiting:
		f.Waiting.add(row)
	case Spared:
		i, known := slices.BinarySearchFunc(f.Spared, row.Because, func(s SparedCount, because plan.Because) int { return cmp.Compare(s.Because, because) })
		if !known {
			f.Spared = slices.Insert(f.Spared, i, SparedCount{Because: row.Because})
		}
		f.Spared[i].add(row)
	case Recovered:
		f.Recovered.add(row)
		f.LastRecovery = later(f.LastRecovery, row.Last)
		fallthrough
	case Ended:
		if row.DryRun {
			f.WouldEnd.add(row)
		} else {
			f.Ended.add(row)
		}
	}
}

func (c *Count) add(row Row) {
	c.Jobs += row.Jobs
	c.Examples = latestFixed(examplesOfAFigure, c.Examples, row.Examples)
}

func (l *Late) add(more lateness) {
	if more == (lateness{}) {
		return
	}
	l.sum.add(more)
	l.Jobs, l.ShortestSafeWaitSeconds, l.Within = 0, l.sum.LongestSeconds, nil
	for i, jobs := range l.sum.Counts {
		if l.Jobs += jobs; i < len(lateSteps) {
			l.Within = append(l.Within, Within{int64(lateSteps[i].Seconds()), l.Jobs})
		}
	}
}
