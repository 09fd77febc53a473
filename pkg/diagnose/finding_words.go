package diagnose

import (
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podstartup/podstartup/internal/text"
)

// brief keeps a user's text to its start, on one line.
func brief(words string) string {
	const most = 100
	// The cut could leave half of a credential, which nothing would know for one.
	words = strings.Join(strings.Fields(text.WithoutCredentials(words)), " ")
	if runes := []rune(words); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return words
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

func joinAnd(parts []string) string { return strings.Join(parts, ", and ") }

// maxNamed is how many names a message lists.
const maxNamed = 5

// named gives `claim "a"`, or `claims "a", "b"`.
func named(noun string, names []string) string {
	var quoted []string
	for _, name := range names[:min(len(names), maxNamed)] {
		quoted = append(quoted, strconv.Quote(name))
	}
	if more := len(names) - maxNamed; more > 0 {
		quoted = append(quoted, fmt.Sprintf("and %d more", more))
	}
	if len(names) > 1 {
		noun += "s"
	}
	return noun + " " + strings.Join(quoted, ", ")
}

// readable rounds a number of bytes that is no whole number of a large unit, as a node's memory is.
func readable(q resource.Quantity) string {
	const mebi, gibi = 1 << 20, 1 << 30
	switch n := q.Value(); {
	case q.Format != resource.BinarySI || n < mebi || n%mebi == 0:
		return q.String()
	case n < gibi:
		return fmt.Sprintf("%.1fMi", float64(n)/mebi)
	default:
		return fmt.Sprintf("%.1fGi", float64(n)/gibi)
	}
}
