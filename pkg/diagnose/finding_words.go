package diagnose

import (
	"fmt"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// brief keeps a user's text to its start, on one line.
func brief(text string) string {
	const most = 100
	if runes := []rune(strings.Join(strings.Fields(text), " ")); len(runes) > most {
		return string(runes[:most]) + "..."
	}
	return strings.Join(strings.Fields(text), " ")
}

// named gives `claim "a"`, or `claims "a", "b"`.
func named(noun string, names []string) string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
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
