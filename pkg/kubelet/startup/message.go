package startup

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// A message is its causes' clauses, joined by "; ". A clause whose reason is not
// the condition's ends with its own, in brackets. A restarted kubelet reads
// this back, so a later version must still parse it.
const (
	separator = "; "
	moreText  = "and %d more"
)

var (
	clausePattern = regexp.MustCompile(`(?:"(?:[^"\\]|\\.)*"|[^";])+`)
	sitePattern   = regexp.MustCompile(`^(container|volume) "([^"]+)" `)
	reasonPattern = regexp.MustCompile(` \((\w+)\)$`)
	morePattern   = regexp.MustCompile(`^and \d+ more$`)
)

// rank sorts causes in place: Terminal before Blocked, then in spec order.
func rank(pod *v1.Pod, causes []cause.Cause) []cause.Cause {
	order := map[cause.Site]int{}
	for site := range cause.Sites(pod) {
		order[site] = len(order)
	}
	blocked := func(c cause.Cause) int {
		if c.Reason.Class() == api.Terminal {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(causes, func(a, b cause.Cause) int {
		return cmp.Or(blocked(a)-blocked(b), order[a.Site]-order[b.Site], int(a.Step()-b.Step()))
	})
	return causes
}

// formatMessage lists as many of the ranked causes as fit, and counts the rest.
func formatMessage(causes []cause.Cause) string {
	var b strings.Builder
	for i, c := range causes {
		clause := c.Text
		if c.Reason != causes[0].Reason {
			clause += " (" + string(c.Reason) + ")"
		}
		if i > 0 {
			b.WriteString(separator)
			var reserve int
			if rest := len(causes) - i - 1; rest > 0 {
				reserve = len(separator) + len(fmt.Sprintf(moreText, rest))
			}
			if b.Len()+len(clause)+reserve > api.MaxMessageBytes {
				fmt.Fprintf(&b, moreText, len(causes)-i)
				break
			}
		}
		b.WriteString(clause)
	}
	return b.String()
}

// parseMessage returns the causes that a True condition lists. A clause that
// names no container or volume counts against the pod as a whole.
func parseMessage(condition *v1.PodCondition) []cause.Cause {
	var causes []cause.Cause
	for _, clause := range clausePattern.FindAllString(condition.Message, -1) {
		c := cause.Cause{Reason: api.Reason(condition.Reason), Text: strings.TrimSpace(clause)}
		if morePattern.MatchString(c.Text) {
			continue
		}
		if match := reasonPattern.FindStringSubmatch(c.Text); match != nil {
			c.Reason, c.Text = api.Reason(match[1]), strings.TrimSuffix(c.Text, match[0])
		}
		if match := sitePattern.FindStringSubmatch(c.Text); match != nil {
			c.Site = cause.Volume(match[2])
			if match[1] == "container" {
				c.Site = cause.Container(match[2])
			}
		}
		causes = append(causes, c)
	}
	return causes
}
