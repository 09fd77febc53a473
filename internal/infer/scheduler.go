package infer

import (
	"regexp"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Scheduler is the first sentence of the scheduler's message, which gives the first test that each node failed.
type Scheduler string

// FromScheduler leaves out the rest of the message, which is about preemption.
func FromScheduler(message string) Scheduler {
	text, _, _ := strings.Cut(message, ". ")
	// Older schedulers word a taint in this way.
	text = oldTaint.ReplaceAllString(text, "had untolerated taint $1")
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
	oldTaint      = regexp.MustCompile(`had taint (\{[^}]*\}), that the pod didn't tolerate`)
	spread        = regexp.MustCompile(`topology spread constraints(?:,|$)`)
	portsTaken    = regexp.MustCompile(`(\d+) node\(s\) didn't have free ports`)
	labelOrTaint  = regexp.MustCompile(`\d+ node\(s\) (?:had untolerated taint(?:\(s\)| \{[^}]*\})|were unschedulable|didn't match Pod's node affinity/selector|didn't satisfy plugin\(s\) \[NodeAffinity\])(?:, )?`)
	nodeCount     = regexp.MustCompile(`^0/(\d+) nodes`)
	laterFilter   = regexp.MustCompile(`Insufficient |Too many pods|free ports|[vV]olume|available disk|free storage|topology spread|affinity rules|claim`)
	volumeLabels  = regexp.MustCompile(`volume node affinity|PersistentVolume's node affinity|volume zone|\[VolumeBinding\]`)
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

// Nodes returns how many nodes the scheduler has tried, or 0 if it does not say.
func (s Scheduler) Nodes() int {
	digits, _ := group(nodeCount, string(s))
	n, _ := strconv.Atoi(digits)
	return n
}

// GotPastLabels reports a node that the pod's labels and tolerations allow, since it failed a later test.
func (s Scheduler) GotPastLabels() bool {
	return laterFilter.MatchString(labelOrTaint.ReplaceAllString(string(s), ""))
}

// OnlyLabelsAndTaints reports whether each node has failed for the pod's own labels or for a taint.
func (s Scheduler) OnlyLabelsAndTaints() bool {
	_, clauses, _ := strings.Cut(string(s), ": ")
	return clauses != "" && labelOrTaint.ReplaceAllString(clauses, "") == ""
}

// WithoutPorts returns how many nodes have one of the pod's host ports taken.
func (s Scheduler) WithoutPorts() int {
	digits, _ := group(portsTaken, string(s))
	n, _ := strconv.Atoi(digits)
	return max(n, 1)
}

// NoRoomButForPorts reports a node that has the pod's ports free, and lacks room.
func (s Scheduler) NoRoomButForPorts() bool { return s.has("Insufficient ") || s.TooManyPods() }

// TooManyPods reports a node that has as many pods as its kubelet allows.
func (s Scheduler) TooManyPods() bool { return s.has("Too many pods") }

// AntiAffinity reports a node that the pod's own anti-affinity rules out.
func (s Scheduler) AntiAffinity() bool {
	return s.has("match pod anti-affinity") || s.has("affinity/anti-affinity")
}

// VolumeLabels reports a node that one of the pod's volumes cannot be used on.
func (s Scheduler) VolumeLabels() bool { return volumeLabels.MatchString(string(s)) }

// NoDevices reports a node that has no free device for one of the pod's ResourceClaims.
func (s Scheduler) NoDevices() bool { return s.has("cannot allocate all claims") }

// ClaimInUse reports a claim that only one pod may use, and that another has.
func (s Scheduler) ClaimInUse() bool { return s.has("ReadWriteOncePod") }

// Spread reports a node on which the pod would break its topology spread.
func (s Scheduler) Spread() bool { return spread.MatchString(string(s)) }

// NodeLabels reports a node that the pod's selector or node affinity rules out.
func (s Scheduler) NodeLabels() bool {
	return s.has("Pod's node affinity") || s.has("node selector") || s.has("[NodeAffinity]")
}

// OtherPods reports a node that is ruled out by where other pods run.
func (s Scheduler) OtherPods() bool {
	return s.has("anti-affinity") || s.Spread()
}

// RepelledByOthers reports a node that is ruled out by the anti-affinity of a pod on it.
func (s Scheduler) RepelledByOthers() bool { return s.has("existing pods anti-affinity") }

// LacksPartner reports a node that has none of the pods that this one must be near.
func (s Scheduler) LacksPartner() bool { return s.has("pod affinity rules") }

// Cordoned reports whether the message says that a node is cordoned.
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
