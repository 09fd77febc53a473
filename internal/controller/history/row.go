package history

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/controller/plan"
)

// Outcome is what has become of a stuck Job so far.
type Outcome string

// The outcomes.
const (
	// Waiting means that its owner was warned, and the controller has not acted yet.
	Waiting Outcome = "Waiting"
	// Spared means that the controller has left it alone.
	Spared Outcome = "Spared"
	// Ended means that the controller has acted, or in a dry run would have.
	Ended Outcome = "Ended"
	// Recovered means that it was Ended, and then started because its cause had been fixed.
	Recovered Outcome = "Recovered"
)

// These reasons for being spared are known only afterwards, so the plan does not have them.
const (
	// FixedInTime means that the cause went away before the controller acted.
	FixedInTime plan.Because = "FixedInTime"
	// NotWatched means that the controller's settings changed during the wait, and now leave the Job out.
	NotWatched plan.Because = "NotWatched"
)

// Several stands for a namespace, rule or reason that was left out to save space.
const Several = "(several)"

// Group is what the report counts by.
type Group struct {
	Namespace string `json:"namespace"`
	// Rule is empty if no rule matches.
	Rule   string `json:"rule"`
	Reason string `json:"reason"`
}

// Label is equal for rows that count the same thing.
type Label struct {
	Group
	Outcome Outcome `json:"outcome,omitempty"`
	// Because is set for Spared, and DryRun only for Ended and Recovered.
	Because plan.Because `json:"because,omitempty"`
	DryRun  bool         `json:"dryRun,omitempty"`
}

// Row counts the Jobs that had one outcome between two times, or the resources that stuck pods held between them.
type Row struct {
	Label
	First    time.Time `json:"first"`
	Last     time.Time `json:"last"`
	Jobs     int       `json:"jobs,omitempty"`
	Examples []Example `json:"examples,omitempty"`
	Late     lateness  `json:"late,omitzero"`
	// Hours has each resource multiplied by the hours for which it was held.
	Hours plan.Resources `json:"hours,omitzero"`
}

// Example names one of the Jobs that a figure counts.
type Example struct {
	Namespace string `json:"namespace"`
	// Name is as kubectl takes it, such as job/report.
	Name string `json:"name"`
	// LateSeconds is how long after the warning its cause was fixed. It is 0 unless the Job has started.
	LateSeconds int64 `json:"lateSeconds,omitempty"`
}

// lateSteps are the times by which late fixes are counted.
var lateSteps = [...]time.Duration{
	30 * time.Second, time.Minute, 2 * time.Minute, 5 * time.Minute, 10 * time.Minute, 30 * time.Minute, time.Hour, 2 * time.Hour, 6 * time.Hour, day,
}

// lateness says how long after their warnings some Jobs were fixed.
type lateness struct {
	// Counts has the Jobs that were fixed within each of lateSteps and not within the one before. The last has the rest.
	Counts         [len(lateSteps) + 1]int `json:"counts"`
	LongestSeconds int64                   `json:"longestSeconds"`
}

func lateBy(seconds int64) (l lateness) {
	step, _ := slices.BinarySearch(lateSteps[:], time.Duration(seconds)*time.Second)
	l.Counts[step], l.LongestSeconds = 1, seconds
	return l
}

func (l *lateness) add(other lateness) {
	for i, n := range other.Counts {
		l.Counts[i] += n
	}
	l.LongestSeconds = max(l.LongestSeconds, other.LongestSeconds)
}

const examplesOfARow = 3

func (r *Row) add(other Row) {
	if other.First.Before(r.First) {
		r.First = other.First
	}
	if other.Last.After(r.Last) {
		r.Last = other.Last
	}
	r.Jobs += other.Jobs
	r.Examples = latestFixed(examplesOfARow, r.Examples, other.Examples)
	r.Late.add(other.Late)
	r.Hours = r.Hours.Plus(other.Hours)
}

// latestFixed prefers the Jobs that were fixed last, since those decide how long to wait. It changes neither list.
func latestFixed(most int, a, b []Example) []Example {
	all := slices.Concat(a, b)
	slices.SortFunc(all, func(a, b Example) int {
		return cmp.Or(cmp.Compare(b.LateSeconds, a.LateSeconds), cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	return slices.Clip(all[:min(len(all), most)])
}

const day = 24 * time.Hour

// merged adds up the rows that have the same label, and began in the same period of that length.
func merged(rows []Row, period time.Duration) (sums []Row) {
	type bucket struct {
		Label
		start int64
	}
	position := map[bucket]int{}
	for _, row := range rows {
		key := bucket{row.Label, row.First.Truncate(period).Unix()}
		if i, known := position[key]; known {
			sums[i].add(row)
			continue
		}
		position[key] = len(sums)
		sums = append(sums, row)
	}
	return sums
}

// coarsenings each give up more detail than the one before.
var coarsenings = []func([]Row) []Row{
	func(rows []Row) []Row { return merged(rows, time.Hour) },
	func(rows []Row) []Row { return merged(rows, day) },
	func(rows []Row) []Row {
		for i := range rows {
			rows[i].Rule, rows[i].Reason = Several, Several
		}
		return merged(rows, day)
	},
}

// compacted gives up detail until there are at most so many rows, or no detail is left. No total changes.
// The namespace with the most rows loses its detail first, so that one tenant cannot blur another's figures.
func compacted(rows []Row, most int) []Row {
	total := len(rows)
	if total <= most {
		return rows
	}
	byNamespace := map[string][]Row{}
	for _, row := range rows {
		byNamespace[row.Namespace] = append(byNamespace[row.Namespace], row)
	}
	largestFirst := func() []string {
		return slices.SortedFunc(maps.Keys(byNamespace), func(a, b string) int {
			return cmp.Or(cmp.Compare(len(byNamespace[b]), len(byNamespace[a])), cmp.Compare(a, b))
		})
	}
	replace := func(namespace string, rows []Row) {
		total += len(rows) - len(byNamespace[namespace])
		byNamespace[namespace] = rows
	}
	for _, coarsen := range coarsenings {
		for _, namespace := range largestFirst() {
			if total > most {
				replace(namespace, coarsen(byNamespace[namespace]))
			}
		}
	}
	// There are too many namespaces. Those with the least to tell lose their names.
	for _, namespace := range slices.Backward(largestFirst()) {
		if total <= most || namespace == Several {
			continue
		}
		unnamed := byNamespace[namespace]
		for i := range unnamed {
			unnamed[i].Namespace = Several
		}
		replace(namespace, nil)
		replace(Several, merged(append(byNamespace[Several], unnamed...), day))
	}
	var kept []Row
	for _, namespace := range largestFirst() {
		kept = append(kept, byNamespace[namespace]...)
	}
	return kept
}

// takeTurns splits a list in two. The first part has at most so many items, and each namespace gets its
// next one only when all others have had as many. Within a namespace the list's order decides.
func takeTurns[T any](items []T, most int, namespaceOf func(T) string) (taken, left []T) {
	var rounds [][]T
	turns := map[string]int{}
	for _, item := range items {
		round := turns[namespaceOf(item)]
		turns[namespaceOf(item)]++
		if round == len(rounds) {
			rounds = append(rounds, nil)
		}
		rounds[round] = append(rounds[round], item)
	}
	all := slices.Concat(rounds...)
	most = min(most, len(all))
	return all[:most:most], all[most:]
}
