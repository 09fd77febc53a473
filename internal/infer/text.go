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
	runtimeID  = regexp.MustCompile(` "[0-9a-f]{64}"| [0-9a-f]{64}\b| "[^" ]+_[0-9a-f-]{32,36}_\d+"`)
	credential = regexp.MustCompile(`(?i)((?:pass(?:word|wd|phrase)?|secret|token|key|credentials?|sig(?:nature)?)=)(?:"[^"]*"|'[^']*'|[^\s,&]+)`)
	passing    = regexp.MustCompile(`(?i)toomanyrequests|too many (?:requests|open files)|internal server error|bad gateway|service unavailable|gateway time-?out|` +
		`(?:status(?: ?code)?:?|from registry) (?:429|5\d\d)\b|connection (?:refused|reset|timed out)|i/o timeout|handshake timeout|context (?:deadline exceeded|canceled)|unexpected EOF|` +
		`no route to host|network is unreachable|host is down|temporary failure|temporarily unavailable|` +
		`stale (?:NFS )?file handle|input/output error|transport endpoint is not connected|device or resource busy`)
	number = regexp.MustCompile(`\d+`)
)

// WithoutIDs makes a runtime's message the same on every retry.
func WithoutIDs(text string) string {
	return runtimeID.ReplaceAllString(rpcPrefix.ReplaceAllString(text, ""), "")
}

// WithoutCredentials hides the values of options such as password=, which a driver's error may quote from a Secret.
func WithoutCredentials(text string) string { return credential.ReplaceAllString(text, "$1...") }

// PassingError returns the part of the text that tells of a server that is away or busy, or "".
func PassingError(text string) string { return passing.FindString(text) }

// MayPass reports whether the text has such a part, whatever else it says.
func MayPass(text string) bool { return passing.MatchString(text) }

// Gist is for comparing messages. Times, ports and process IDs differ from one attempt to the next too.
func Gist(text string) string { return number.ReplaceAllString(WithoutIDs(text), "") }

// RootCause is the innermost error of a chain of wrapped ones.
func RootCause(text string) string {
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+2:]
	}
	return WithoutIDs(strings.TrimPrefix(text, "code = Unknown desc = "))
}
