package report

import (
	"fmt"
	"strings"
)

const (
	resultsFile = "benchmarks.json"
	pageFile    = "benchmarks.md"
	notMeasured = "Not measured."
)

func chartPath(name string) string { return "charts/" + name + ".svg" }

// part is a heading of the page, with its generated section. That is nil if the benchmark never ran.
type part struct {
	name, heading string
	section       *section
}

func (r *Results) parts() []part {
	return []part{
		{"latency", "Time to the verdict", sectionOf(r.Latency, (*Latency).section)},
		{"burst", "Many pods at once", r.burstSection()},
		{"recovery", "Recovery", sectionOf(r.Recovery, (*Recovery).section)},
		{"long-wait", "Recovery after a long wait", sectionOf(r.LongWait, (*Recovery).section)},
		{"deadline", "The start-up deadline", sectionOf(r.Deadline, (*Deadline).section)},
		{"ending", "Ending a Job", sectionOf(r.Ending, (*Ending).section)},
		{"healthy", "Healthy pods", sectionOf(r.Healthy, (*Healthy).section)},
		{"cpu", "CPU for each pod", sectionOf(r.PodCost, (*PodCost).section)},
		{"stuck", "Stuck pods", sectionOf(r.Stuck, (*Stuck).section)},
		{"churn", "Leaks", sectionOf(r.Churn, (*Churn).section)},
		{"controller", "Controller memory", sectionOf(r.Controller, (*Controller).section)},
		{"due", "Jobs that fall due together", sectionOf(r.Due, (*Due).section)},
		{"diagnose", "Diagnosis speed", sectionOf(r.Diagnose, (*Diagnose).section)},
		{"why", "One Deployment among many pods", sectionOf(r.Why, (*Why).section)},
		{"accuracy", "Accuracy", sectionOf(r.Accuracy, (*Accuracy).section)},
	}
}

func sectionOf[T any](result *T, build func(*T) *section) *section {
	if result == nil {
		return nil
	}
	return build(result)
}

// render returns the page with its generated sections filled in, and the charts, by path.
func (r *Results) render(page string) (map[string]string, error) {
	files := map[string]string{}
	generated := map[string]string{"rules": peerRules()}
	var summary [][]string
	for _, p := range r.parts() {
		outcome := notMeasured
		generated[p.name] = notMeasured + "\n"
		if p.section != nil {
			generated[p.name] = p.section.markdown(p.name)
			outcome = "no target"
			if met, targets := p.section.score(); targets > 0 {
				outcome = fmt.Sprintf("%d of %d", met, targets)
			}
			if p.section.chart != nil {
				files[chartPath(p.name)] = p.section.chart.svg()
			}
		}
		anchor := strings.ReplaceAll(strings.ToLower(p.heading), " ", "-")
		summary = append(summary, []string{fmt.Sprintf("[%s](#%s)", p.heading, anchor), outcome})
	}
	generated["summary"] = table([]string{"Benchmark", "Targets met"}, summary)

	for name, content := range generated {
		begin, end := "<!-- begin "+name+" -->\n", "<!-- end "+name+" -->"
		before, rest, _ := strings.Cut(page, begin)
		_, after, found := strings.Cut(rest, end)
		if !found {
			return nil, fmt.Errorf("%s lacks the markers of section %q", pageFile, name)
		}
		page = before + begin + content + end + after
	}
	files[pageFile] = page
	return files, nil
}
