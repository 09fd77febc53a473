// Package apply carries the plan's steps out. It makes every write, event, metric and audit line of the controller.
package apply

import (
	"context"
	"errors"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/kubernetes"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// Name is the controller's name in events, and the name of its lease.
const Name = "podstartup-controller"

// Applier serves one term as the leader.
type Applier struct {
	client kubernetes.Interface
	// prompt never waits for the rate limit. It is for the write that ends work, and the mark after it.
	prompt       kubernetes.Interface
	newRequestID func() string
	// told has the names of the events that need not be written again.
	told *cache.Expiring
}

// New returns an applier that gives its requests to kubelets those IDs.
func New(client, prompt kubernetes.Interface, newRequestID func() string) *Applier {
	return &Applier{client: client, prompt: prompt, newRequestID: newRequestID, told: cache.NewExpiring()}
}

// task is one step, with what it was planned under.
type task struct {
	*Applier
	plan.Step
	policy    *policy.Policy
	namespace string
}

// Apply takes a step of any kind but Read. A dry run takes the same steps, and logs in place of each write.
func (a *Applier) Apply(ctx context.Context, p *policy.Policy, namespace string, step plan.Step) error {
	t := &task{a, step, p, namespace}
	switch step.Kind {
	case plan.Hold:
		t.hold(ctx)
	case plan.TakeBack:
		return t.takeBack(ctx, step.Members, step.Pods)
	case plan.Warn:
		return t.warn(ctx)
	case plan.Ask:
		for _, pod := range step.Pods {
			if err := t.request(ctx, t.client, pod, api.StepConfirm, ""); err != nil {
				return err
			}
		}
	case plan.End:
		return t.end(ctx)
	}
	return nil
}

var errExpired = errors.New("the proof has expired")

// OutcomeOf says what an error of Apply means.
func OutcomeOf(err error) plan.Outcome {
	switch {
	case errors.Is(err, errExpired) || apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		return plan.Changed
	case apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err):
		return plan.Refused
	}
	return plan.Unknown
}

// warn writes the event first, so that no clock runs of which the owner was not told.
func (t *task) warn(ctx context.Context) error {
	t.advise(ctx)
	ctx, cancel := context.WithTimeout(ctx, plan.WriteLimit)
	defer cancel()
	if t.Lead.DryRun {
		log.FromContext(ctx).Info("A rule matches", "rule", t.Lead.Rule, "action", t.Lead.Action, "wait", t.Lead.Wait, "reason", t.Warning.Reason, "inferred", t.Lead.Inferred)
	}
	if err := t.tell(ctx, t.warningEvent(), t.Lead.DryRun); err != nil || t.Lead.DryRun {
		return err
	}
	job := t.Lead.Member.Job
	if job == nil || t.policy.NoJobRecord {
		return nil
	}
	err := t.patchJob(ctx, t.client, job, patch{Metadata: metadata{Annotations: texts{api.WarningAnnotation: new(t.Warning.String())}}})
	if OutcomeOf(err) == plan.Refused {
		log.FromContext(ctx).Info("May not patch the Job, so a new leader will start its wait again", "answer", printable(err))
		return nil
	}
	return err
}

// end makes the write that cannot be taken back before any other. So a crash, or a pod that starts at the last moment, leaves nothing behind.
func (t *task) end(ctx context.Context) error {
	action, pods := actions[t.Lead.Action], t.Pods
	if action.endsJob {
		// One pod stands for the Job in the record, if the Job has any.
		pods = append(pods, nil)[:1]
	}
	for _, pod := range pods {
		if !t.Lead.DryRun {
			if err := t.commit(ctx, action, pod); err != nil {
				return err
			}
		}
		t.audit(ctx, action, pod)
		if !t.Lead.DryRun {
			t.record(ctx, action, pod)
		}
	}
	return nil
}

func (t *task) commit(ctx context.Context, action action, pod *plan.Pod) error {
	limit := min(plan.WriteLimit, time.Until(t.Expires))
	if limit < time.Second {
		return errExpired
	}
	// The API server gives a request up when its client does.
	bounded, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	needsMark, err := action.write(t, bounded, pod)

	// What follows is owed even if the leader is told to stop.
	ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), plan.WriteLimit)
	defer cancel()
	switch {
	case err == nil && needsMark:
		if err := t.patchPod(ctx, t.prompt, pod, t.mark(), "status"); err != nil && OutcomeOf(err) != plan.Changed {
			log.FromContext(ctx).Info("Cannot mark the pod StartupAborted", "answer", printable(err))
		}
	case err != nil && OutcomeOf(err) == plan.Unknown:
		// The write may be held up on its way. It is for one version of the Job or pod, so a new version makes it void.
		var pods []*plan.Pod
		if !action.endsJob {
			pods = append(pods, pod)
		}
		if err := t.takeBack(ctx, []*plan.Member{t.Lead.Member}, pods); err != nil {
			log.FromContext(ctx).Info("Cannot call off a write that got no answer", "answer", printable(err))
		}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", action.words, err)
	}
	return nil
}

func (t *task) takeBack(ctx context.Context, members []*plan.Member, pods []*plan.Pod) (err error) {
	for _, pod := range pods {
		request := api.Request{Step: api.StepWithdrawn, Reason: api.ReasonStillStarting, ID: t.newRequestID()}
		change := patch{Metadata: metadata{Annotations: texts{api.RequestAnnotation: new(request.String())}}}
		if pod.Marked {
			// Left in place, the mark would fail the Job with no retry at the pod's first error.
			change = patch{Metadata: metadata{ResourceVersion: pod.ResourceVersion, Labels: texts{api.AbortedLabel: nil}}}
			change.Status.Conditions = conditions(api.PodStartupAborted, v1.ConditionFalse, "Withdrawn", "the pod was not ended after all")
		}
		err = errors.Join(err, t.patchPod(ctx, t.client, pod, change, "status"))
	}
	for _, m := range members {
		if m.Job != nil {
			err = errors.Join(err, t.patchJob(ctx, t.client, m.Job, patch{Metadata: metadata{Annotations: texts{api.WarningAnnotation: nil}}}))
		}
	}
	return err
}
