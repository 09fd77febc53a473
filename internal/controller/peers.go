package controller

import (
	"context"
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/pkg/api"
)

// peers are the pods that would go if the stuck pod's Job failed.
type peers struct {
	// inJob are the Job's other pods, and inSet those of the other Jobs of its JobSet.
	inJob, inSet group
	// mayFail counts the Job's other pods whose failure its status may yet have to count. Other workers may be ending them.
	mayFail int
	// maySucceed means that a success which the Job has yet to count may be all that it needs.
	maySucceed bool
}

// group says whether any of some pods is in each state.
type group struct {
	// atWork is a pod that has no cause of its own, or is kept.
	atWork, kept bool
	// unproved is a pod that shows a cause, but may have been mended.
	unproved bool
	// changing is a pod that is too new to tell, or whose success the Job has yet to count.
	changing bool
}

// asGang is for pods that are of no use without the stuck one.
func (p peers) asGang() peers {
	p.inJob, p.inSet = group{atWork: p.inJob.kept}, group{atWork: p.inSet.kept}
	return p
}

var jobSetKind = schema.GroupKind{Group: "jobset.x-k8s.io", Kind: "JobSet"}

const (
	jobSetLabel = "jobset.sigs.k8s.io/jobset-name"
	// newPod is how long a pod gets to show the cause that its peers have.
	newPod = 10 * time.Second
)

// consult reads the whole pod and its Job past the caches, and their peers if those are at stake. It decides on all that.
func (r *reconciler) consult(ctx context.Context, f facts) (_ facts, d decision, err error) {
	if f.cause.refusal != "" {
		// Its Job has just been read, but the status may not count a new pod yet.
		f.peers, err = r.survey(ctx, f)
		return f, r.policy.decide(f), err
	}
	if f.pod, err = r.livePod(ctx, f.pod); err != nil {
		return f, d, err
	}
	if isEnding(f.pod) {
		return f, decision{action: Keep, spared: sparedPodChanged}, nil
	}
	if f.job, err = r.readJob(ctx, f.pod); err != nil || f.job == nil {
		return f, r.policy.decide(f), err
	}
	r.reportNearMisses(ctx, f.job)
	if d = r.policy.decide(f); d.spared != "" || isAlone(f.job) {
		return f, d, nil
	}

	// A large Job's pods are not listed for each of its stuck ones: not if the worst case changes nothing, nor if the last list spares the pod.
	worst := f
	busy := group{atWork: true, kept: true}
	worst.peers = peers{inJob: busy, inSet: busy, maySucceed: true, mayFail: int(max(f.job.Status.Active, ptr.Deref(f.job.Spec.Parallelism, 1)) + ptr.Deref(f.job.Status.Terminating, 0))}
	if r.policy.decide(worst) == d {
		return worst, d, nil
	}
	if last, ok := r.busyJobs.Get(f.job.UID); ok {
		if f.peers = last.(peers); r.policy.decide(f).spared == sparedOthersAtWork {
			return f, r.policy.decide(f), nil
		}
	}
	if f.peers, err = r.survey(ctx, f); err == nil && (f.peers.inJob.atWork || f.peers.inSet.atWork) {
		r.busyJobs.Set(f.job.UID, f.peers, jobRecheck-time.Second)
	}
	return f, r.policy.decide(f), err
}

// readJob returns nil for a pod of any other owner, and an empty Job if it is gone.
func (r *reconciler) readJob(ctx context.Context, pod *v1.Pod) (*batchv1.Job, error) {
	owner := jobOf(pod)
	if owner == nil {
		return nil, nil
	}
	job := &batchv1.Job{}
	if err := r.live.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: owner.Name}, job); client.IgnoreNotFound(err) != nil {
		return nil, fmt.Errorf("read Job %q: %w", owner.Name, err)
	}
	return job, nil
}

// isAlone reports whether the Job runs one pod at a time, and by itself.
func isAlone(job *batchv1.Job) bool {
	return ptr.Deref(job.Spec.Parallelism, 1) <= 1 && job.Status.Active <= 1 && !jobrules.ManagedElsewhere(job) && controllerOfKind(job, jobSetKind) == nil
}

func (r *reconciler) survey(ctx context.Context, f facts) (p peers, _ error) {
	selector, err := metav1.LabelSelectorAsSelector(f.job.Spec.Selector)
	if err != nil {
		return p, fmt.Errorf("the selector of Job %q: %w", f.job.Name, err)
	}
	err = r.eachPod(ctx, f.pod.Namespace, selector, func(pod *v1.Pod) error {
		if pod.UID == f.pod.UID {
			return nil
		}
		return r.addPeer(ctx, &p, &p.inJob, f, pod)
	})
	if set := controllerOfKind(f.job, jobSetKind); set != nil && err == nil {
		err = r.eachPod(ctx, f.pod.Namespace, labels.Set{jobSetLabel: set.Name}.AsSelector(), func(pod *v1.Pod) error {
			if metav1.IsControlledBy(pod, f.job) {
				return nil
			}
			return r.addPeer(ctx, &p, &p.inSet, f, pod)
		})
	}
	return p, err
}

func (r *reconciler) eachPod(ctx context.Context, namespace string, selector labels.Selector, visit func(*v1.Pod) error, opts ...client.ListOption) error {
	for next := ""; ; {
		var pods v1.PodList
		if err := r.live.List(ctx, &pods, append(opts, client.InNamespace(namespace), client.MatchingLabelsSelector{Selector: selector}, client.Limit(pageSize), client.Continue(next))...); err != nil {
			return fmt.Errorf("list the pods with %v: %w", selector, err)
		}
		for i := range pods.Items {
			if err := visit(&pods.Items[i]); err != nil {
				return err
			}
		}
		if next = pods.Continue; next == "" {
			return nil
		}
	}
}

// addPeer notes the pod in g, which is one of p's groups.
func (r *reconciler) addPeer(ctx context.Context, p *peers, g *group, f facts, pod *v1.Pod) error {
	sameJob := g == &p.inJob
	uncounted := slices.Contains(pod.Finalizers, batchv1.JobTrackingFinalizer)
	switch {
	case pod.Status.Phase == v1.PodSucceeded:
		// The Job controller may be about to start the next pod.
		g.changing = g.changing || uncounted
		p.maySucceed = p.maySucceed || uncounted && sameJob && (f.job.Spec.Completions == nil || f.job.Spec.SuccessPolicy != nil)
		return nil
	case pod.Status.Phase == v1.PodFailed || pod.DeletionTimestamp != nil:
		if !uncounted {
			return nil
		}
	case isKept(pod):
		g.atWork, g.kept = true, true
		return nil
	case pod.Status.Phase != v1.PodPending:
		g.atWork = true
		return nil
	case isEnding(pod) || isRefusedByScheduler(pod):
	default:
		c, err := r.causeOfPeer(ctx, pod)
		switch {
		case err != nil:
			return err
		case c.Reason != "":
			g.unproved = g.unproved || !sharesProof(f, pod, c) && !r.tracker.isProved(pod, c, r.policy.DryRun)
		case r.clock.Since(pod.CreationTimestamp.Time) < newPod:
			g.changing = true
		default:
			g.atWork = true
			return nil
		}
	}
	if sameJob {
		p.mayFail++
	}
	return nil
}

// isRefusedByScheduler is for a pod that is not at work, and may be waiting for the room that the stuck pods hold.
func isRefusedByScheduler(pod *v1.Pod) bool {
	return pod.Spec.NodeName == "" && slices.ContainsFunc(pod.Status.Conditions, func(c v1.PodCondition) bool {
		return c.Type == v1.PodScheduled && c.Status == v1.ConditionFalse
	})
}

// causeOfPeer takes a whole pod, which may be outside the controller's scope. Without its events it seems to be at work.
func (r *reconciler) causeOfPeer(ctx context.Context, pod *v1.Pod) (cause, error) {
	if pod.Spec.NodeName == "" {
		return cause{}, nil
	}
	node, err := r.node(ctx, pod.Spec.NodeName)
	if err != nil {
		return cause{}, err
	}
	if c := r.diagnose(pod, nil, node); c.Reason != "" || api.IsReportedBy(node) {
		return c, nil
	}
	var reader client.Reader = r.live
	if r.policy.Infers() {
		reader = r.cached
	}
	events, err := eventsOf(ctx, reader, pod)
	if err != nil && !isRefusal(err) {
		return cause{}, err
	}
	return r.diagnose(pod, events, node), nil
}

// sameOnEveryNode has the reasons that lie in the spec or in the API server.
var sameOnEveryNode = []api.Reason{
	api.ReasonInvalidImageName, api.ReasonInvalidFieldReference, api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound, api.ReasonConfigMapNotFound,
	api.ReasonConfigMapKeyNotFound, api.ReasonClaimNotFound, api.ReasonServiceAccountNotFound, api.ReasonClusterObjectNotFound,
}

// sharesProof reports whether what proves the stuck pod's cause proves its peer's too.
func sharesProof(f facts, peer *v1.Pod, c cause) bool {
	edited := peer.Status.ObservedGeneration != 0 && peer.Status.ObservedGeneration < peer.Generation
	return !edited && c.Reason == f.cause.Reason && c.Message == f.cause.Message && slices.Contains(sameOnEveryNode, c.Reason)
}
