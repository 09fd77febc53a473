package controller

import (
	"context"
	"errors"
	"sync"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/internal/controller/apply"
	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/text"
)

// refusalPause is when to try again after RBAC or an admission rule has said no.
const refusalPause = 30 * time.Second

// reconciler serves one term as the leader.
type reconciler struct {
	policy   func() *policy.Policy
	observer *observe.Observer
	applier  *apply.Applier
	ledger   *apply.Ledger
	history  *history.Tracker
	// subjects has a *subject for each key that has something stuck. The queue gives a key to one worker at a time.
	subjects sync.Map
}

type subject struct {
	progress plan.Progress
	census   apply.Census
}

// Reconcile takes the steps that are due for one subject, and says when the next may be.
func (r *reconciler) Reconcile(ctx context.Context, key plan.Key) (reconcile.Result, error) {
	ctx = log.IntoContext(ctx, log.FromContext(ctx).WithValues("namespace", key.Namespace, "subject", key.Kind+"/"+key.Name))
	stored, _ := r.subjects.LoadOrStore(key, &subject{})
	s := stored.(*subject)
	wait, err := r.advance(ctx, r.policy(), key, s)
	if s.progress.Phase == plan.Idle && len(s.census) == 0 {
		r.subjects.Delete(key)
	}
	if err == nil {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	// An answer may quote a tenant's names, or their webhook.
	answer := errors.New(text.Message(err.Error(), ""))
	switch apply.OutcomeOf(err) {
	case plan.Changed:
		apply.Spared(ctx, plan.PodChanged)
		return reconcile.Result{RequeueAfter: time.Second}, nil
	case plan.Refused:
		log.FromContext(ctx).Error(answer, "May not do what the policy needs")
		apply.Spared(ctx, plan.NotPermitted)
		return reconcile.Result{RequeueAfter: refusalPause}, nil
	}
	return reconcile.Result{}, answer
}

// advance observes, plans and applies until there is something to wait for. It returns 0 to wait for the caches to change.
func (r *reconciler) advance(ctx context.Context, p *policy.Policy, key plan.Key, s *subject) (time.Duration, error) {
	glance, err := r.observer.Glance(ctx, p, key)
	if err != nil {
		return 0, err
	}
	r.applier.TellUnheeded(ctx, p, glance.Unheeded)
	recheck := glance.Recheck
	for observation := glance.Observation; ; observation.Now = time.Now() {
		step, next, err := r.ledger.Plan(ctx, p, observation, s.progress)
		// Any other glance only says when to read the subject, and not what is to become of it.
		isVerdict := !observation.IsGlance() || step.Kind == plan.Hold && next.Phase == plan.Idle
		var stuck []*plan.Stuck
		if isVerdict {
			stuck = plan.Survey(p, observation)
			s.census = apply.Recount(s.census, stuck)
		}
		if err == nil && step.Kind != plan.Read {
			err = r.applier.Apply(ctx, p, key.Namespace, step)
		}
		if err == nil && isVerdict {
			r.history.Note(observation, stuck, step, next.Phase)
		}
		if isVerdict && observation.IsGlance() {
			step = r.withReadingForHistory(observation, step)
		}
		if err == nil && step.Kind == plan.Read {
			observation, err = r.read(ctx, p, key)
		}
		if err != nil {
			s.progress = s.progress.After(step, apply.OutcomeOf(err))
			return 0, err
		}
		if s.progress = next; step.Kind != plan.Read && step.Kind != plan.Warn {
			return untilNextLook(step, recheck), nil
		}
	}
}

// withReadingForHistory changes a step that leaves the subject alone, if the history has yet to learn whether it has started.
func (r *reconciler) withReadingForHistory(glance *plan.Observation, step plan.Step) plan.Step {
	switch at := r.history.NextReading(glance); {
	case at.IsZero():
	case !at.After(glance.Now):
		return plan.Step{Kind: plan.Read}
	case step.Until.IsZero() || at.Before(step.Until):
		step.Until = at
	}
	return step
}

func (r *reconciler) read(ctx context.Context, p *policy.Policy, key plan.Key) (*plan.Observation, error) {
	observation, err := r.observer.Read(ctx, p, key)
	if err == nil {
		observation.DryWarning = r.history.DryWarning(key)
	}
	return observation, err
}

func untilNextLook(step plan.Step, recheck time.Duration) time.Duration {
	wait := max(time.Until(step.Until), time.Millisecond)
	if step.Until.IsZero() || recheck > 0 && recheck < wait {
		return recheck
	}
	return wait
}

// close takes this term's subjects out of the gauges.
func (r *reconciler) close() {
	for _, s := range r.subjects.Range {
		apply.Recount(s.(*subject).census, nil)
	}
}
