package controller

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"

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

// Policy says what is done about failing pods, and when.
type Policy struct {
	// Rules are tried in order. A pod whose condition none matches is deleted after its grace period.
	Rules []Rule
	// TerminalGrace and BlockedGrace are how long a pod may fail, by class.
	TerminalGrace, BlockedGrace time.Duration
	// ReasonGrace overrides the class's grace period.
	ReasonGrace map[api.Reason]time.Duration
	// NodeSettle is how long a node must have been Ready to be believed.
	NodeSettle time.Duration
	// OutageSettle is how long the API server must have been back before a pod is ended for a reason that
	// its spec alone does not prove. Where the proof is an attempt, the node's Lease must be unbroken for as long.
	OutageSettle time.Duration
	// OwnerKinds are the kinds of controller whose pods may be deleted.
	OwnerKinds []schema.GroupKind
	// BarePods allows deleting pods that have no controller.
	BarePods bool
	// DryRun logs and counts what would be done, and writes nothing.
	DryRun bool
	// NoJobRecord leaves the cause out of a Job's annotations. It is then only in events.
	NoJobRecord bool

	// Source is the text that the rules came from.
	Source []byte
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

// Infers reports whether a rule opts in to the diagnosis, which needs more permissions and memory.
func (p *Policy) Infers() bool {
	return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.Inferred })
}

func (p *Policy) selectsNamespaces() bool {
	return slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.NamespaceSelector != nil })
}

// id is the start of the policy file's SHA-256, by which a log line names it.
func (p *Policy) id() string {
	if p.Source == nil {
		return "none"
	}
	return fmt.Sprintf("%.6x", sha256.Sum256(p.Source))
}

func isKept(pod *v1.Pod) bool {
	// A misspelt "true" must not cost someone their pod.
	keep, ok := pod.Annotations[api.KeepAnnotation]
	return ok && keep != "false"
}

// mayEnd reports whether any rule may end the pod, as far as the pod itself tells.
func mayEnd(pod *v1.Pod) bool {
	if _, static := pod.Annotations[v1.MirrorPodAnnotationKey]; static || isKept(pod) {
		return false
	}
	// Whatever its kind, the owner of a pod that is never meant to end replaces it.
	owner := metav1.GetControllerOfNoCopy(pod)
	return owner == nil || pod.Spec.RestartPolicy != v1.RestartPolicyAlways && !recreatesForever(kindOf(owner))
}

// ownerKind is empty for a bare pod.
func ownerKind(pod *v1.Pod) schema.GroupKind {
	if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
		return kindOf(owner)
	}
	return schema.GroupKind{}
}

// flagKinds are the owners that a rule is for if it names none.
func (p *Policy) flagKinds() []schema.GroupKind {
	if p.BarePods {
		return append(slices.Clip(p.OwnerKinds), schema.GroupKind{})
	}
	return p.OwnerKinds
}

var kindPattern = regexp.MustCompile(`^[A-Z][A-Za-z0-9]*$`)

// ParseOwnerKind takes Kind.group, and refuses a kind whose pods must not be ended.
func ParseOwnerKind(name string) (schema.GroupKind, error) {
	switch kind := schema.ParseGroupKind(name); {
	case recreatesForever(kind):
		return kind, fmt.Errorf("a %s would recreate its pods forever", kind.Kind)
	case kind == cronJobKind:
		return kind, errors.New("the pods of a CronJob belong to its Jobs: use Job.batch")
	case !kindPattern.MatchString(kind.Kind) || len(validation.IsDNS1123Subdomain(kind.Group)) > 0:
		return kind, fmt.Errorf("%q is not Kind.group, such as Job.batch", name)
	default:
		return kind, nil
	}
}

// recreatesForever reports whether owners of this kind replace their pods without limit.
func recreatesForever(kind schema.GroupKind) bool {
	switch kind.String() {
	case "Deployment.apps", "ReplicaSet.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicationController", "Node":
		return true
	}
	return false
}

// jobOf returns the pod's controller if that is a Job.
func jobOf(pod *v1.Pod) *metav1.OwnerReference { return controllerOfKind(pod, jobKind) }

// cronJobOf takes a nil Job too.
func cronJobOf(job *batchv1.Job) *metav1.OwnerReference {
	if job == nil {
		return nil
	}
	return controllerOfKind(job, cronJobKind)
}

func controllerOfKind(obj metav1.Object, kind schema.GroupKind) *metav1.OwnerReference {
	if owner := metav1.GetControllerOfNoCopy(obj); owner != nil && kindOf(owner) == kind {
		return owner
	}
	return nil
}

func kindOf(owner *metav1.OwnerReference) schema.GroupKind {
	return schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind()
}
