package infer

import (
	"regexp"
	"strings"
)

var poolAtItsLimit = regexp.MustCompile(`limits have been exhausted|exceed limits for (?:nodepool|provisioner)`)

// IsKarpenterRefusal tells Karpenter's FailedScheduling event, for a pod that it will add no node for now, from the scheduler's.
func IsKarpenterRefusal(message string) bool {
	return strings.HasPrefix(Uncombined(message), "Failed to schedule pod, ")
}

// IsPoolAtItsLimit reports whether such a refusal names a node pool that may grow once other work has ended.
func IsPoolAtItsLimit(message string) bool { return poolAtItsLimit.MatchString(message) }
