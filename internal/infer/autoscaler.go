package infer

import (
	"regexp"
	"strings"
)

// Scaling is what an autoscaler has told a pod.
type Scaling int

// The answers of Cluster Autoscaler and Karpenter.
const (
	// NotScaling is any event that is not an autoscaler's.
	NotScaling Scaling = iota
	// Adding means that a node is on its way.
	Adding
	// Retrying means that a node could not be had, and that the autoscaler will try again.
	Retrying
	// AtLimit means that no node is added until others have gone.
	AtLimit
	// GroupIsFull means that a node group has all the nodes it may have. Cluster Autoscaler has not checked that they would fit the pod.
	GroupIsFull
	// CloudQuota means that the cloud has refused a node for a limit of the account or its network.
	CloudQuota
	// NoPool means that no node which the autoscaler can add would fit the pod.
	NoPool
)

var (
	cloudQuota = regexp.MustCompile(`(?i)quota|(?:Vcpu|Instance)LimitExceeded|MaxSpotInstanceCountExceeded|IP space exhausted|InsufficientFreeAddresses|SubnetIsFull`)
	poolLimit  = regexp.MustCompile(`limits have been exhausted|exceed (?:\w+ )?limits|max cluster .*limit reached|max total nodes|exceeded quota`)
	// Karpenter's offering is a zone and a type of capacity that the cloud has at the moment.
	poolRetries = regexp.MustCompile(`in backoff|not ready for scale-up|no instance type has the required offering|had enough resources, had a required offering`)

	scalerPrefix = regexp.MustCompile(`^(?:(?i:pod) (?:didn't trigger|triggered) scale-up[^:]*:|Failed to schedule pod,|Pod should schedule on:?) ?`)
	// Karpenter lists every requirement and amount, which would crowd out its reason.
	scalerDetail = regexp.MustCompile(`, (?:requirements|resources)=[^;]*| and requirements [^;(]*|daemonset overhead=\{[^}]*\}, |https://\S+/instanceGroups/|\.? Pod is at risk of not being scheduled\.`)
)

// Autoscaler reads a pod's event. words is the autoscaler's own reason, if it gives one.
func Autoscaler(reason, message string) (_ Scaling, words string) {
	message = Uncombined(message)
	isRefusal := reason == "NotTriggerScaleUp" || reason == "FailedScheduling" && strings.HasPrefix(message, "Failed to schedule pod, ")
	var scaling Scaling
	switch {
	case reason == "TriggeredScaleUp" || reason == "Nominated":
		scaling = Adding
	case reason == "FailedScaleUp" && IsCloudQuota(message):
		scaling = CloudQuota
	case reason == "FailedScaleUp" || isRefusal && poolRetries.MatchString(message):
		scaling = Retrying
	case !isRefusal:
		return NotScaling, ""
	case poolLimit.MatchString(message):
		scaling = AtLimit
	case strings.Contains(message, "max node group size reached"):
		scaling = GroupIsFull
	default:
		scaling = NoPool
	}
	return scaling, scalerDetail.ReplaceAllString(scalerPrefix.ReplaceAllString(message, ""), "")
}

// IsCloudQuota reports whether a cloud's error is a limit that only a person can raise.
func IsCloudQuota(text string) bool { return cloudQuota.MatchString(text) }
