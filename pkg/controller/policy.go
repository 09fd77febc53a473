package controller

import (
	"math"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
)

// The defaults of a [Policy].
const (
	// DefaultTerminalGrace leaves time for a tool to correct the image.
	DefaultTerminalGrace = 30 * time.Second
	// DefaultBlockedGrace outlasts operators that create a Secret after its pod.
	DefaultBlockedGrace = 5 * time.Minute
	// DefaultNodeSettle lets a kubelet that was away catch up on its pods.
	DefaultNodeSettle = time.Minute
	// DefaultOutageSettle covers two back-offs of a kubelet's watch, of up to a minute each, and its next status write.
	DefaultOutageSettle = 130 * time.Second
)

var (
	jobKind     = schema.GroupKind{Group: batchv1.GroupName, Kind: "Job"}
	cronJobKind = schema.GroupKind{Group: batchv1.GroupName, Kind: "CronJob"}
)

// Policy says which failing pods are deleted, and when.
type Policy struct {
	// TerminalGrace and BlockedGrace are how long a pod may fail, by class.
	TerminalGrace, BlockedGrace time.Duration
	// ReasonGrace overrides the class's grace period.
	ReasonGrace map[api.Reason]time.Duration
	// NodeSettle is how long a node must have been Ready to be believed.
	NodeSettle time.Duration
	// OutageSettle is how long a node and the API server must both have been up
	// before a reason is believed that the pod's spec alone does not prove.
	OutageSettle time.Duration
	// OwnerKinds are the kinds of controller whose pods may be deleted.
	OwnerKinds []schema.GroupKind
	// BarePods allows deleting pods that have no controller.
	BarePods bool
	// DryRun logs and counts deletions, and writes nothing.
	DryRun bool
}

// DefaultPolicy acts on the pods of Jobs only.
func DefaultPolicy() Policy {
	return Policy{
		TerminalGrace: DefaultTerminalGrace,
		BlockedGrace:  DefaultBlockedGrace,
		NodeSettle:    DefaultNodeSettle,
		OutageSettle:  DefaultOutageSettle,
		OwnerKinds:    []schema.GroupKind{jobKind},
	}
}

// Grace returns how long a pod may fail for this reason.
func (p *Policy) Grace(reason api.Reason) time.Duration {
	if grace, ok := p.ReasonGrace[reason]; ok {
		return grace
	}
	if reason.Class() == api.Terminal {
		return p.TerminalGrace
	}
	return p.BlockedGrace
}

// covers reports whether the pod may be deleted, as far as the pod itself tells.
func (p *Policy) covers(pod *v1.Pod) bool {
	// A misspelt "true" must not cost someone their pod.
	if keep, ok := pod.Annotations[api.KeepAnnotation]; ok && keep != "false" {
		return false
	}
	if _, static := pod.Annotations[v1.MirrorPodAnnotationKey]; static {
		return false
	}
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return p.BarePods
	}
	// Whatever its kind, the owner of a pod that is never meant to end replaces it.
	if pod.Spec.RestartPolicy == v1.RestartPolicyAlways {
		return false
	}
	kind := kindOf(owner)
	return slices.Contains(p.OwnerKinds, kind) && !RecreatesForever(kind)
}

// RecreatesForever reports whether owners of this kind replace their pods without limit.
func RecreatesForever(kind schema.GroupKind) bool {
	switch kind.String() {
	case "Deployment.apps", "ReplicaSet.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicationController", "Node":
		return true
	}
	return false
}

// retriesForever reports whether deleting a failing pod brings the Job no nearer to its end.
func retriesForever(job *batchv1.Job) bool {
	if policy := job.Spec.PodFailurePolicy; policy != nil {
		if i := slices.IndexFunc(policy.Rules, matchesDeletedPod); i >= 0 {
			if action := policy.Rules[i].Action; action != batchv1.PodFailurePolicyActionCount {
				return action == batchv1.PodFailurePolicyActionIgnore
			}
		}
	}
	limit := job.Spec.BackoffLimit
	return job.Spec.BackoffLimitPerIndex == nil && limit != nil && *limit == math.MaxInt32
}

// neverStartedExitCode is what the kubelet reports for a container whose pod ended before it started.
const neverStartedExitCode = 137

func matchesDeletedPod(rule batchv1.PodFailurePolicyRule) bool {
	if codes := rule.OnExitCodes; codes != nil {
		return slices.Contains(codes.Values, neverStartedExitCode) == (codes.Operator == batchv1.PodFailurePolicyOnExitCodesOpIn)
	}
	return slices.Contains(rule.OnPodConditions,
		batchv1.PodFailurePolicyOnPodConditionsPattern{Type: api.PodFailedToStartup, Status: v1.ConditionTrue})
}

func kindOf(owner *metav1.OwnerReference) schema.GroupKind {
	return schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind()
}
