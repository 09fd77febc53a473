package infer

import (
	"regexp"
	"strings"
)

// These read what a kubelet says of a pod or a container that it has stopped.

// Ending is the message in a failed pod's status, or in its event.
type Ending struct {
	Detail string
	// Rejected says that the node never admitted the pod.
	Rejected bool
	// OverLimit says that an evicted pod had used more than its own limit, where the node was not short.
	OverLimit bool
}

// Ended reads such a message. refused says that its reason is one of admission.
func Ended(message string, refused bool) Ending {
	detail, rejected := strings.CutPrefix(message, "Pod was rejected: ")
	// An older kubelet begins with "Pod " alone.
	if older, ok := strings.CutPrefix(detail, "Pod "); ok && refused && older != "" && older[0] < 'a' {
		detail = older
	}
	return Ending{
		Detail:    strings.TrimRight(detail, ". "),
		Rejected:  rejected || refused || strings.Contains(detail, "The node had condition"),
		OverLimit: strings.Contains(detail, " exceed") && !strings.Contains(detail, "low on resource"),
	}
}

var probeKind = regexp.MustCompile(`(?i)^(\w+) probe | failed (\w+) probe`)

// FailedProbe returns "startup", "liveness" or "readiness" for an Unhealthy or Killing event that is about a probe, or else "".
func FailedProbe(text string) string {
	kind, _ := group(probeKind, text)
	return strings.ToLower(kind)
}

// IsCrashLoop tells that BackOff event from a pull's.
func IsCrashLoop(text string) bool { return strings.Contains(text, "restarting failed container") }
