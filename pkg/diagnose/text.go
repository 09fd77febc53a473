package diagnose

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/podstartup/podstartup/pkg/api"
)

// Printable replaces control characters, and others that a terminal would not
// show as they are, with Go escapes.
func Printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return out.String()
}

// oneLine shortens the text, if need be, but keeps the suffix.
func oneLine(text, suffix string) string {
	const ellipsis = "..."
	text = Printable(strings.TrimSpace(text))
	if len(text)+len(suffix) <= api.MaxMessageBytes {
		return text + suffix
	}
	end := api.MaxMessageBytes - len(ellipsis) - len(suffix)
	for !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + ellipsis + suffix
}

var (
	rpcPrefix = regexp.MustCompile(`rpc error: code = \w+ desc = `)
	// Container and sandbox ids, and the kubelet's names for them, which end in the attempt.
	runtimeID = regexp.MustCompile(` "[0-9a-f]{64}"| [0-9a-f]{64}\b| "[^" ]+_[0-9a-f-]{32,36}_\d+"`)
)

// withoutIDs makes a runtime's message the same on every retry.
func withoutIDs(text string) string {
	return runtimeID.ReplaceAllString(rpcPrefix.ReplaceAllString(text, ""), "")
}

// rootCause is the innermost error of a chain of wrapped ones.
func rootCause(text string) string {
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+2:]
	}
	return withoutIDs(strings.TrimPrefix(text, "code = Unknown desc = "))
}

var objectName = regexp.MustCompile(`\b(Secret|ConfigMap) "([^"]+)"(?: of namespace "([^"]+)")?`)

// neededObject finds the object that a message names first. The kubelet's
// messages and the inferred ones name it in the same way.
func neededObject(reason api.Reason, message, namespace string) Ref {
	switch reason {
	case api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound, api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound:
		if m := objectName.FindStringSubmatch(message); m != nil {
			return Ref{Kind: m[1], Namespace: cmp.Or(m[3], namespace), Name: m[2]}
		}
	}
	return Ref{}
}
