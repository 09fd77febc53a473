package infer

import (
	"regexp"
	"strings"

	"github.com/podstartup/podstartup/internal/text"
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
	passing   = regexp.MustCompile(`(?i)toomanyrequests|too many (?:requests|open files)|internal server error|bad gateway|service unavailable|gateway time-?out|` +
		`(?:status(?: ?code)?:?|from registry) (?:429|5\d\d)\b|connection (?:refused|reset|timed out)|i/o timeout|handshake timeout|context (?:deadline exceeded|canceled)|unexpected EOF|` +
		`no route to host|network is unreachable|host is down|temporary failure|temporarily unavailable|` +
		`stale (?:NFS )?file handle|input/output error|transport endpoint is not connected|device or resource busy`)
	slowOrFull = regexp.MustCompile(`(?i)timed? ?out|deadline|code = (?:Aborted|Unavailable)|already exists|retry|rate ?limit|request ?limit|throttl|` +
		`already used by|exclusively attached|is reserved for|no (?:IP )?addresses available|assign an IP|allocate (?:an )?IP|(?:range|pool) is (?:full|exhausted)|no space left`)
	// The kubelet reports as a warning how far it has got with a volume's fsGroup.
	underWay = regexp.MustCompile(`(?i)in progress|status:? pending|setting volume ownership`)
	number   = regexp.MustCompile(`\d+`)
)

// WithoutIDs makes a runtime's message the same on every retry.
func WithoutIDs(text string) string {
	return runtimeID.ReplaceAllString(rpcPrefix.ReplaceAllString(text, ""), "")
}

// PassingError returns the part of the text that tells of a server that is away or busy, or "".
func PassingError(text string) string { return passing.FindString(text) }

// MayPass reports whether the text has such a part, whatever else it says.
func MayPass(text string) bool { return passing.MatchString(text) }

// MayPassInTime is a wider test, for an error that is known only to have repeated. It includes what is slow, or is used up by other pods.
func MayPassInTime(text string) bool {
	return MayPass(text) || slowOrFull.MatchString(text) || IsUnderWay(text)
}

// IsUnderWay reports whether the text tells of work that is still going on, such as a copy of a large volume.
func IsUnderWay(text string) bool { return underWay.MatchString(text) }

// Gist is for comparing messages. Times, ports and process IDs differ from one attempt to the next too.
func Gist(text string) string { return number.ReplaceAllString(WithoutIDs(text), "") }

// RootCause is the innermost error of a chain of wrapped ones.
func RootCause(chain string) string {
	// The cut could part a password from the name that gives it away.
	chain = text.WithoutCredentials(chain)
	// A server's own advice, such as a link, may follow the error that tells what is wrong.
	end := len(chain)
	if all := passing.FindAllStringIndex(chain, -1); all != nil {
		end = all[len(all)-1][0]
	}
	if i := strings.LastIndex(chain[:end], ": "); i >= 0 {
		chain = chain[i+2:]
	}
	return WithoutIDs(strings.TrimPrefix(chain, "code = Unknown desc = "))
}
