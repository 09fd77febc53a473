package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/text"
)

// whySpared explains each value of "because" to someone who has not read the docs.
var whySpared = map[plan.Because]string{
	"":                     "It has no error that a rule can act on.",
	history.FixedInTime:    "The cause was fixed before the controller acted.",
	history.NotWatched:     "The controller stopped watching it during the wait.",
	plan.NotAsked:          "No rule has an action for it.",
	plan.PolicyRefused:     "The policy file had a fault.",
	plan.Kept:              "Its owner opted out with the keep annotation.",
	plan.NoEvidence:        "The cause cannot be proved, or the policy lacks the cluster field for it.",
	plan.NotPermitted:      "The controller lacks a permission.",
	plan.NodeNotReady:      "Its node was not Ready.",
	plan.ImageOnANode:      "Some node has the image, so the registry's answer is in doubt.",
	plan.RegistryFailing:   "Several images of its registry failed together, which may be an outage.",
	plan.JobGone:           "It was deleted first.",
	plan.JobEnding:         "It failed or succeeded first.",
	plan.JobSuspended:      "It was suspended.",
	plan.JobRetriesForever: "It would keep replacing the pod for ever.",
	plan.JobSucceeded:      "It had already met its success criteria.",
	plan.JobChanging:       "One of its pods had just succeeded.",
	plan.OthersAtWork:      "Other pods of it were running, or could still run.",
	plan.OverBudget:        "Its wait was over, but the budget held it back.",
	plan.AfterOutage:       "Its wait was over, but the API server or its node had only just come back.",
	plan.Unconfirmed:       "Its wait was over, but the cause had not been seen again since.",
	plan.PodChanged:        "It changed just as the controller was about to act.",
}

// page collects the report's text.
type page struct{ bytes.Buffer }

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// table writes nothing if it has no rows. The history can be edited, so no cell is trusted.
func (p *page) table(title, header string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	p.line("\n%s", title)
	table := tabwriter.NewWriter(p, 0, 0, 3, ' ', 0)
	_, _ = fmt.Fprintln(table, header) // A buffer takes any write.
	for _, cells := range rows {
		for i := range cells {
			cells[i] = text.Printable(cells[i])
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	_ = table.Flush()
}

func printReport(out io.Writer, r *history.Report) error {
	var p page
	p.summary(r)
	var outcomes, recovered, ended, spared, late, held [][]string
	for _, g := range r.Groups {
		row := func(cells ...string) []string {
			return append([]string{g.Namespace, cmp.Or(g.Rule, "<none>"), g.Reason}, cells...)
		}
		if counts := []int{g.Ended.Jobs, g.WouldEnd.Jobs, g.Recovered.Jobs, g.SparedJobs(), g.Waiting.Jobs}; slices.Max(counts) > 0 {
			outcomes = append(outcomes, row(numbers(counts)...))
		}
		for _, job := range g.Recovered.Examples {
			recovered = append(recovered, row(nameIn(g.Namespace, job), seconds(job.LateSeconds)))
		}
		if all := (history.Count{Jobs: g.Ended.Jobs + g.WouldEnd.Jobs, Examples: slices.Concat(g.Ended.Examples, g.WouldEnd.Examples)}); all.Jobs > 0 {
			ended = append(ended, row(examples(g.Namespace, all)))
		}
		for _, s := range g.Spared {
			spared = append(spared, row(strconv.Itoa(s.Jobs), examples(g.Namespace, s.Count), explain(s.Because)))
		}
		if g.Late.Jobs > 0 {
			late = append(late, row(strconv.Itoa(g.Late.Jobs), spread(g.Late), seconds(g.Late.ShortestSafeWaitSeconds)))
		}
		if g.HeldHours != (plan.Resources{}) {
			held = append(held, row(amounts(g.HeldHours)...))
		}
	}
	const group = "NAMESPACE\tRULE\tREASON\t"
	p.table("Stuck Jobs:", group+"ENDED\tWOULD END\tRECOVERED\tSPARED\tWAITING", outcomes)
	p.table("Jobs that recovered, and how long after the warning they were fixed:", group+"JOB\tFIXED AFTER", recovered)
	p.table("Jobs that were ended, or would have been:", group+"JOBS", ended)
	p.table("Jobs that were spared:", group+"COUNT\tJOBS\tWHY", spared)
	p.table("How late the fixes came, for all Jobs that were warned and then started:", group+"COUNT\tFIXED WITHIN\tSHORTEST SAFE WAIT", late)
	p.table("What stuck pods have held on nodes:", group+"CPU HOURS\tGIB HOURS\tGPU HOURS", held)
	p.pending(r)
	_, err := p.WriteTo(out)
	return err
}

func (p *page) summary(r *history.Report) {
	if r.To.Before(r.From) {
		p.line("The history has nothing from that period. It was last saved at %s.", r.To.Format(time.RFC3339))
		return
	}
	p.line("From %s to %s (%s):", r.From.Format(time.RFC3339), r.To.Format(time.RFC3339), duration.HumanDuration(r.To.Sub(r.From)))
	if r.Approximate {
		p.line("  Some Jobs from up to a day earlier are counted too, since the history has merged their rows.")
	}
	total := r.Total
	p.line("  Jobs ended: %d. Jobs that a dry run would have ended: %d.", total.Ended.Jobs, total.WouldEnd.Jobs)
	p.line("  Of those, Jobs that recovered and started by themselves: %d.", total.Recovered.Jobs)
	p.line("  Jobs spared: %d. Jobs still in their wait: %d.", total.SparedJobs(), total.Waiting.Jobs)
	hours := amounts(total.HeldHours)
	p.line("  Stuck pods held %s CPU hours, %s GiB hours of memory and %s GPU hours.", hours[0], hours[1], hours[2])
	for _, rule := range r.Rules {
		if rule.Late.Jobs > 0 {
			p.line("  Under rule %s, a wait of %s would have spared every Job that started in the end.", text.Printable(rule.Rule), seconds(rule.Late.ShortestSafeWaitSeconds))
		}
	}
}

func (p *page) pending(r *history.Report) {
	var rows [][]string
	for _, job := range r.LongestPending {
		state := job.Message
		if job.Reason != "" {
			state = job.Reason + ": " + state
		}
		age := duration.HumanDuration(r.To.Sub(job.Since))
		rows = append(rows, slices.Concat([]string{job.Namespace, job.Name, age}, amounts(job.Holds), []string{explain(job.Because), state}))
	}
	p.table("Jobs that have been Pending longest, and that the controller is not going to end:", "NAMESPACE\tJOB\tPENDING\tCPUS\tGIB\tGPUS\tWHY NOT\tSTATE", rows)
}

func explain(because plan.Because) string {
	if because == "" {
		return whySpared[because]
	}
	return strings.TrimSpace(string(because) + ": " + whySpared[because])
}

func numbers(all []int) (cells []string) {
	for _, n := range all {
		cells = append(cells, strconv.Itoa(n))
	}
	return cells
}

// amounts gives three decimal places only where fewer would hide the amount.
func amounts(r plan.Resources) (cells []string) {
	for _, amount := range []float64{r.CPUs, r.MemoryGiB, r.GPUs} {
		scale := 10.0
		if amount < 1 {
			scale = 1000
		}
		cells = append(cells, strconv.FormatFloat(math.Round(amount*scale)/scale, 'f', -1, 64))
	}
	return cells
}

func nameIn(namespace string, job history.Example) string {
	if job.Namespace != namespace {
		return job.Name + " in " + job.Namespace
	}
	return job.Name
}

func examples(namespace string, c history.Count) string {
	const most = 3
	var names []string
	for _, job := range c.Examples[:min(len(c.Examples), most)] {
		names = append(names, nameIn(namespace, job))
	}
	if more := c.Jobs - len(names); more > 0 {
		names = append(names, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(names, ", ")
}

// spread gives "1m: 3, 5m: 4" for three Jobs that were fixed within a minute and one more within five.
func spread(late history.Late) string {
	var parts []string
	counted := 0
	for _, within := range late.Within {
		if within.Jobs > counted {
			parts, counted = append(parts, fmt.Sprintf("%s: %d", seconds(within.Seconds), within.Jobs)), within.Jobs
		}
	}
	if late.Jobs > counted {
		parts = append(parts, fmt.Sprintf("%s: %d", seconds(late.ShortestSafeWaitSeconds), late.Jobs))
	}
	return strings.Join(parts, ", ")
}

func seconds(n int64) string { return shortDuration(time.Duration(n) * time.Second) }

// shortDuration is exact, and can be copied into a policy.
func shortDuration(d time.Duration) string {
	written := d.String()
	if d > 0 && d%time.Minute == 0 {
		written = strings.TrimSuffix(written, "0s")
	}
	if d > 0 && d%time.Hour == 0 {
		written = strings.TrimSuffix(written, "0m")
	}
	return written
}
