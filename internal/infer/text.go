package infer

import (
	"regexp"
	"strings"
)

// group returns the groups of the pattern's match, joined. Patterns with alternatives have a group in each.
func group(pattern *regexp.Regexp, text string) (string, bool) {
	m := pattern.FindStringSubmatch(text)
	if m == nil {
		return "", false
	}
	return strings.Join(m[1:], ""), true
}

var (
	rpcPrefix = regexp.MustCompile(`rpc error: code = \w+ desc = `)
	// Container and sandbox ids, and the kubelet's names for them, which end in the attempt.
	runtimeID = regexp.MustCompile(` "[0-9a-f]{64}"| [0-9a-f]{64}\b| "[^" ]+_[0-9a-f-]{32,36}_\d+"`)
	number    = regexp.MustCompile(`\d+`)
)

// WithoutIDs makes a runtime's message the same on every retry.
func WithoutIDs(text string) string {
	return runtimeID.ReplaceAllString(rpcPrefix.ReplaceAllString(text, ""), "")
}

// Gist is for comparing messages. Times, ports and process IDs differ from one attempt to the next too.
func Gist(text string) string { return number.ReplaceAllString(WithoutIDs(text), "") }

// RootCause is the innermost error of a chain of wrapped ones.
func RootCause(text string) string {
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+2:]
	}
	return WithoutIDs(strings.TrimPrefix(text, "code = Unknown desc = "))
}
