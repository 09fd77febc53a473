package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

var podReasons, refusalReasons = evidence.PodReasons(), evidence.RefusalReasons()

// podEvidence completes what the finding has noted of its cause, and says how that can be proved.
func (q *question) podEvidence(pod *v1.Pod, f finding) evidence.Evidence {
	_, reported := q.failing(pod)
	if pod.Status.Phase != v1.PodPending || !isLive(pod) || f.mayPass || !reported && !slices.Contains(podReasons, f.Reason) {
		return evidence.Evidence{}
	}
	e := f.Evidence
	if reported || isConfigError(f) {
		e.Cause = causeOfSentence(f.Reason, f.Message)
	}
	e.Cause.Reason, e.Cause.Namespace, e.Premise = f.Reason, pod.Namespace, cmp.Or(e.Premise, evidence.PremiseOf(f.Reason))

	switch node := q.node(pod); {
	case f.edited:
		// The status is about an earlier spec.
		e.Proof = ""
	case pod.Spec.NodeName == "":
		// The finding knows whether it has read the objects that it rests on.
	case reported && (f.Reason == api.ReasonInvalidImageName || f.Reason == api.ReasonInvalidFieldReference):
		e.Proof = evidence.Spec
	case (reported || q.reportsPull(pod, f)) && node != nil && api.HasDeadline(node):
		e.Proof = evidence.Kubelet
	case e.Proof == "" && q.canRead(eventKind):
		e.Proof = evidence.NewAttempt
	}
	return e
}

// reportsPull reports whether the finding is about a pull that the pod's kubelet reports as failing.
func (q *question) reportsPull(pod *v1.Pod, f finding) bool {
	_, failing := api.PullFailing(pod)
	return failing && f.Reason.IsOfPull() && !q.isLeftover(pod)
}

var (
	siteOfSentence   = regexp.MustCompile(`^(?:(?:volume|container) "[^"]*"|the pod) `)
	objectOfSentence = regexp.MustCompile(`^(?:needs|has) (?:key "([^"]+)" of )?(Secret|ConfigMap|PersistentVolumeClaim|image) ("(?:[^"\\]|\\.)*"), which`)
	sameOnEveryNode  = []api.Reason{
		api.ReasonInvalidImageName, api.ReasonClaimNotFound,
		api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound, api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound,
	}
)

// causeOfSentence reads the first fault in a message of the condition, which has no field for its subject.
// An inferred fault has the same words, so a pod on a stock node gets the same cause as its peer on a patched one.
func causeOfSentence(reason api.Reason, message string) evidence.Cause {
	first, _, _ := strings.Cut(siteOfSentence.ReplaceAllString(message, ""), "; ")
	first, _, _ = strings.Cut(first, asLastReported)
	if m := objectOfSentence.FindStringSubmatch(first); m != nil && slices.Contains(sameOnEveryNode, reason) {
		if name, err := strconv.Unquote(m[3]); err == nil {
			return evidence.Cause{Object: evidence.Object{Kind: m[2], Name: name, Key: m[1]}}
		}
	}
	return evidence.Cause{Detail: first}
}

// provedByReading notes that the finding rests on objects of that kind, and on no component's word.
func (q *question) provedByReading(f finding, n Need) finding {
	if q.want(n) {
		f.Evidence.Proof = evidence.OwnRead
	}
	return f
}

// refusalEvidence is for a Job whose pods the API server refuses.
func (q *question) refusalEvidence(e *entry, f finding, r refusal, said infer.Refusal) evidence.Evidence {
	job, isJob := e.object.(*batchv1.Job)
	if !isJob || f.mayPass || !slices.Contains(refusalReasons, f.Reason) {
		return evidence.Evidence{}
	}
	proof := evidence.Evidence{
		Cause: evidence.Cause{Reason: f.Reason, Namespace: job.Namespace},
		Proof: evidence.NewAttempt, Premise: evidence.PremiseOf(f.Reason), Attempt: evidence.Attempt{At: r.last},
	}
	if quota, ok := infer.ExceededQuota(r.text); ok && f.Reason == api.ReasonQuotaExceeded {
		proof.Cause.Detail = quota.Name
	}
	if kind, isAbsent := admissionKinds[said.Reason]; isAbsent {
		proof.Cause.Object = evidence.Object{Kind: kind.Kind, Name: said.Name}
		// A name that the template lacks came from a webhook, which may give another next time.
		if spec := &job.Spec.Template.Spec; q.canRead(kind) && slices.Contains([]string{spec.ServiceAccountName, spec.PriorityClassName, ptr.Deref(spec.RuntimeClassName, "")}, said.Name) {
			proof.Proof = evidence.OwnRead
		}
	}
	return proof
}

// Demands lists what a pod that has yet to start must have, as the causes name it. It needs the spec as it was before [Strip].
func Demands(spec *v1.Pod) evidence.Demands {
	pod, heldUp := startup.Index(spec), map[evidence.Object][]startup.Site{}
	for _, site := range pod.Sites {
		need := func(kind, name, key string) {
			object := evidence.Object{Kind: kind, Name: name, Key: key}
			heldUp[object] = append(heldUp[object], site.HoldsUp(pod)...)
		}
		if image, _, ok := site.Image(pod); ok {
			need(evidence.Image, image, "")
		}
		if claim := site.Volume(pod).PersistentVolumeClaim; claim != nil {
			need(volumeClaimKind.Kind, claim.ClaimName, "")
		}
		for _, use := range startup.Uses(pod, site) {
			if !use.Optional {
				need(string(use.Kind), use.Name, "")
				need(string(use.Kind), use.Name, use.Key)
			}
		}
	}
	// Init containers start in turn, and the others all at once.
	first := pod.Spec.Containers
	if len(pod.Spec.InitContainers) > 0 {
		first = pod.Spec.InitContainers[:1]
	}
	demands := evidence.Demands{}
	for object, held := range heldUp {
		canRun := func(c v1.Container) bool { return !slices.Contains(held, startup.ContainerSite(c.Name)) }
		switch {
		case len(held) == 0:
		case slices.ContainsFunc(first, canRun):
			demands[object] = evidence.Later
		default:
			demands[object] = evidence.BeforeAnyContainer
		}
	}
	return demands
}
