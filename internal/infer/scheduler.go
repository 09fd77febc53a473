package infer

import (
	"regexp"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Scheduler is the first sentence of the scheduler's message, which gives the first test that each node failed.
type Scheduler string

// FromScheduler leaves out the rest of the message, which is about preemption.
func FromScheduler(message string) Scheduler {
	text, _, _ := strings.Cut(message, ". ")
	return Scheduler(strings.TrimSuffix(text, "."))
}

var noRoomCanBeMade = regexp.MustCompile(`preemption: 0/\d+ nodes are available: \d+ Preemption is not helpful for scheduling\.`)

// PreemptionHelpsNowhere reads the whole message. Since v1.33 the scheduler does not try to make room on a node that is too small when empty.
func PreemptionHelpsNowhere(message string) bool { return noRoomCanBeMade.MatchString(message) }

// Absent is an object that something says does not exist.
type Absent struct {
	Reason     api.Reason
	Kind, Name string
}

type absence struct {
	pattern *regexp.Regexp
	reason  api.Reason
	kind    string
}

func firstAbsent(among []absence, text string) (Absent, bool) {
	for _, a := range among {
		if name, ok := group(a.pattern, text); ok {
			return Absent{a.reason, a.kind, name}, true
		}
	}
	return Absent{}, false
}

var (
	absentStorageClass = regexp.MustCompile(`storageclass\S* "([^"]+)" not found`)
	absentToSchedule   = []absence{
		{regexp.MustCompile(`persistentvolumeclaim "([^"]+)" not found`), api.ReasonClaimNotFound, "PersistentVolumeClaim"},
		{regexp.MustCompile(`(?i)could not find ResourceClaim "(?:[^"/]+/)?([^"]+)"|resourceclaim\S* "([^"]+)" not found`), api.ReasonClaimNotFound, "ResourceClaim"},
		{regexp.MustCompile(`device class (\S+) does not exist`), api.ReasonDeviceClassNotFound, "DeviceClass"},
		{absentStorageClass, api.ReasonStorageClassNotFound, "StorageClass"},
	}
	unusableClaim = regexp.MustCompile(`bound to non-existent p|claim "[^"]+" is being deleted|was not created for pod`)
	deletedClaim  = regexp.MustCompile(`persistentvolumeclaim "([^"]+)" is being deleted`)
	foreignClaim  = regexp.MustCompile(`PVC [^/\s]+/(\S+) was not created for pod`)
	unboundClaim  = regexp.MustCompile(`unbound immediate PersistentVolumeClaims|waiting for ephemeral volume controller|binding volumes: `)
	noVolume      = regexp.MustCompile(`max volume count|enough free storage|no available disk|ReadWriteOncePod`)
	noRoom        = regexp.MustCompile(`Insufficient |Too many pods|free ports|cannot allocate all claims|resourceclaim in use|no nodes available to schedule`)
	scarce        = regexp.MustCompile(`\d+ Insufficient ([^\s,]+)`)
	constraint    = regexp.MustCompile(`didn't match|didn't satisfy|affinity|volume zone|taint \{`)
	namedTaint    = regexp.MustCompile(`taint \{([^:}]+)`)
)

func (s Scheduler) has(text string) bool { return strings.Contains(string(s), text) }

// Absent returns the claim or the class that is missing.
func (s Scheduler) Absent() (Absent, bool) { return firstAbsent(absentToSchedule, string(s)) }

// UnusableClaim reports a claim that exists, and that the pod cannot use.
func (s Scheduler) UnusableClaim() bool { return unusableClaim.MatchString(string(s)) }

// DeletedClaim returns the PersistentVolumeClaim that is being deleted, or "".
func (s Scheduler) DeletedClaim() string {
	name, _ := group(deletedClaim, string(s))
	return name
}

// ForeignClaim returns the claim of an ephemeral volume that was not made for the pod, or "".
func (s Scheduler) ForeignClaim() string {
	name, _ := group(foreignClaim, string(s))
	return name
}

// NoFreeVolume reports a node for which no volume fits a claim, and none can be provisioned.
func (s Scheduler) NoFreeVolume() bool { return s.has("available persistent volumes to bind") }

// UnboundClaim reports a claim that has no volume yet.
func (s Scheduler) UnboundClaim() bool { return unboundClaim.MatchString(string(s)) }

// UnmadeClaim reports an ephemeral volume's claim that has yet to be made.
func (s Scheduler) UnmadeClaim() bool { return s.has("ephemeral volume controller") }

// NoVolume reports a node that has no room for the pod's volumes now.
func (s Scheduler) NoVolume() bool { return noVolume.MatchString(string(s)) }

// NoRoom reports a node that lacks resources, ports or devices.
func (s Scheduler) NoRoom() bool { return noRoom.MatchString(string(s)) }

// NoPorts reports a node whose host ports are taken.
func (s Scheduler) NoPorts() bool { return s.has("free ports") }

// Scarce returns the resources that some node has too little of.
func (s Scheduler) Scarce() (names []v1.ResourceName) {
	for _, m := range scarce.FindAllStringSubmatch(string(s), -1) {
		names = append(names, v1.ResourceName(m[1]))
	}
	return names
}

// Constraint reports a node that a selector, an affinity or a named taint rules out.
func (s Scheduler) Constraint() bool { return constraint.MatchString(string(s)) }

// NotOnlyTaints reports a node that failed a test of labels, pods or ports.
func (s Scheduler) NotOnlyTaints() bool { return s.has("didn't") }

// NodeLabels reports a node that the pod's selector or node affinity rules out.
func (s Scheduler) NodeLabels() bool { return s.has("node affinity/selector") }

// OtherPods reports a node that is ruled out by where other pods run.
func (s Scheduler) OtherPods() bool {
	return s.has("anti-affinity") || s.has("topology spread") && !s.has("missing required label")
}

// RepelledByOthers reports a node that is ruled out by the anti-affinity of a pod on it.
func (s Scheduler) RepelledByOthers() bool { return s.has("existing pods anti-affinity") }

// LacksPartner reports a node that has none of the pods that this one must be near.
func (s Scheduler) LacksPartner() bool { return s.has("pod affinity rules") }

// Cordoned reports a node that is.
func (s Scheduler) Cordoned() bool { return s.has("were unschedulable") }

// NodeState reports a node that is cordoned or has a taint.
func (s Scheduler) NodeState() bool { return s.has("taint") || s.Cordoned() }

// UnnamedTaint reports a taint whose key the scheduler keeps back.
func (s Scheduler) UnnamedTaint() bool { return s.has("untolerated taint(s)") }

// Taints returns the keys of those that it names.
func (s Scheduler) Taints() (keys []string) {
	for _, m := range namedTaint.FindAllStringSubmatch(string(s), -1) {
		keys = append(keys, m[1])
	}
	return keys
}
