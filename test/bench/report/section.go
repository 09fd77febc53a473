package report

import (
	"fmt"
	"slices"
	"strings"
)

// section is what one result puts on the page.
type section struct {
	run Run
	// sample says how much was measured.
	sample  string
	columns []string
	rows    []row
	chart   *chart
	// details is Markdown that follows the chart.
	details string
}

// row is judged only if it has a target.
type row struct {
	cells  []string
	target string
	// met has the result of each kubelet or program that the target is for.
	met []bool
}

func (s *section) add(cells ...string) *row {
	s.rows = append(s.rows, row{cells: cells})
	return &s.rows[len(s.rows)-1]
}

func (r *row) judge(target string, met bool) { r.target, r.met = target, []bool{met} }

// judgeEach holds both the whole build and the ask to the target.
func judgeEach[T any](r *row, target string, p Pair[T], meets func(T) bool) {
	r.target, r.met = target, []bool{meets(p.Patched), meets(p.Ask)}
}

func (r *row) result() string {
	words := map[bool]string{true: "met", false: "**missed**"}
	switch {
	case len(r.met) == 0:
		return ""
	case len(r.met) == 1:
		return words[r.met[0]]
	case r.met[0] && r.met[1]:
		return "met by both"
	}
	return fmt.Sprintf("%s by the whole build, %s by the ask", words[r.met[0]], words[r.met[1]])
}

func (s *section) score() (met, targets int) {
	for _, r := range s.rows {
		for _, isMet := range r.met {
			targets++
			if isMet {
				met++
			}
		}
	}
	return met, targets
}

func (s *section) markdown(name string) string {
	_, targets := s.score()
	judged := func(cells []string, target, result string) []string {
		if targets == 0 {
			return cells
		}
		return append(slices.Clip(cells), target, result)
	}
	var rows [][]string
	for _, r := range s.rows {
		rows = append(rows, judged(r.cells, r.target, r.result()))
	}
	text := table(judged(s.columns, "Target", "Result"), rows) +
		fmt.Sprintf("\n%s. Measured on %s: %s.\n", s.sample, s.run.Date, s.run.Hardware)
	if s.chart != nil {
		text += fmt.Sprintf("\n![%s](%s)\n", s.chart.title, chartPath(name))
	}
	return text + s.details
}

func table(columns []string, rows [][]string) string {
	var b strings.Builder
	for _, cells := range slices.Concat([][]string{columns, slices.Repeat([]string{"---"}, len(columns))}, rows) {
		b.WriteString("| " + strings.Join(cells, " | ") + " |\n")
	}
	return b.String()
}

// compared starts a section with a column for each kubelet.
func compared(run Run, sample string) *section {
	return &section{run: run, sample: sample, columns: []string{"Measure", "Stock", "Whole build"}}
}

// comparedWithAsk has a column for the ask's kubelet too.
func comparedWithAsk(run Run, sample string) *section {
	s := compared(run, sample)
	s.columns = append(s.columns, "The ask")
	return s
}

func (s *section) addSpread(measure string, p Pair[Stats], format unit) *row {
	return s.add(measure, p.Stock.spread(format), p.Patched.spread(format))
}

// addEach adds a row with a value of each of the three kubelets.
func addEach[T any](s *section, measure string, p Pair[T], format func(T) string) *row {
	return s.add(measure, format(p.Stock), format(p.Patched), format(p.Ask))
}
