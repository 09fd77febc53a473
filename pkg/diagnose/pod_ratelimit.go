package diagnose

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
)

// After eventBurst events about a pod, the kubelet sends one per eventRefill: whichever comes first.
// Since v1.32, Normal events and warnings each have that budget. Before, they share it.
const (
	eventBurst  = 25
	eventRefill = 5 * time.Minute
)

// mayBeRateLimited reports whether the kubelet may be dropping the pod's events, so that the lack of one shows nothing.
func mayBeRateLimited(events []*v1.Event) bool {
	var sent int64
	for _, event := range events {
		if event.Reason != "FailedScheduling" {
			sent += int64(max(event.Count, 1))
		}
	}
	return sent >= eventBurst
}

// syncReasons are those of the events that a kubelet sends while it tries to start a pod's containers.
var syncReasons = []string{
	"FailedToRetrieveImagePullSecret", "DNSConfigForming", "MissingClusterDNS",
	"Pulling", "Pulled", "BackOff", "InspectFailed", "ErrImageNeverPull", "InvalidEnvironmentVariableNames", "Failed",
}

// lastSync returns when the kubelet was last seen to sync a pod whose events are rate-limited. It takes them newest first.
// The end of a pull does not count, since the status may then be as old as the pull was long.
func lastSync(events []*v1.Event) time.Time {
	i := slices.IndexFunc(events, func(e *v1.Event) bool { return slices.Contains(syncReasons, e.Reason) && !infer.EndsAPull(e.Message) })
	if i < 0 || !mayBeRateLimited(events) {
		return time.Time{}
	}
	return lastSeen(events[i])
}
