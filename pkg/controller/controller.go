// Package controller carries out a cluster's policy on pods that cannot start:
// after a wait it fails their Job or deletes them, so that the quota is freed.
//
// It is a model for other consumers of the condition: unless a rule opts in to
// the diagnosis, all that it knows about causes comes from [api.Failing].
package controller

import (
	"context"
	"errors"
	"strconv"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// Name is the controller's name in events, and the name of its lease.
const Name = "podstartup-controller"

const workers = 8

type reconciler struct {
	policy Policy
	// client reads pods and their events from the cache, and writes.
	client client.Client
	// live reads all else, which matters only when a pod is due.
	live    client.Reader
	clock   clock.PassiveClock
	nodes   *nodeTrust
	contact *contact
	failing tracker
	// advised has the UIDs of Jobs that were checked for near misses.
	advised *cache.Expiring
}

// Add registers the controller with a manager whose cache was set up by the policy's [Policy.CacheOptions].
func Add(mgr manager.Manager, policy Policy) error {
	r := newReconciler(policy, mgr.GetClient(), mgr.GetAPIReader(), clock.RealClock{})
	if policy.OutageSettle > 0 {
		if err := mgr.Add(r.contact); err != nil {
			return err
		}
	}
	b := builder.ControllerManagedBy(mgr).Named("podstartup").For(&v1.Pod{}).WithOptions(queueOptions())
	if policy.Infers() {
		if err := watchEvents(mgr, b); err != nil {
			return err
		}
	}
	startCounters(policy.DryRun)
	return b.Complete(r)
}

// queueOptions ends an error's back-off before the wait after an outage does. By default it grows to 1000 s.
func queueOptions() controller.Options {
	return controller.Options{
		MaxConcurrentReconciles: workers,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](5*time.Millisecond, 2*time.Minute),
	}
}

func newReconciler(policy Policy, c client.Client, live client.Reader, clk clock.Clock) *reconciler {
	return &reconciler{
		policy: policy, client: c, live: live, clock: clk,
		nodes: newNodeTrust(live, clk), contact: &contact{live: live, clock: clk}, advised: cache.NewExpiringWithClock(clk),
	}
}

// Reconcile acts on the pod if it is due, and otherwise comes back when it will be.
func (r *reconciler) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	pod := &v1.Pod{}
	if err := r.client.Get(ctx, req.NamespacedName, pod); err != nil {
		r.failing.forget(req.NamespacedName)
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	c, found, err := r.causeOf(ctx, pod)
	if !found {
		r.failing.forget(req.NamespacedName)
		return reconcile.Result{}, err
	}

	f, now := facts{pod: pod, cause: c}, r.clock.Now()
	d := r.policy.decide(f)
	state, isNew := r.failing.observe(pod, c, d.action != Keep, now)
	if isNew && d.rule != "" {
		r.logMatch(ctx, c, d)
	}
	if d.action == Keep || state.done {
		return reconcile.Result{}, nil
	}
	if wait := state.graceStart.Add(d.wait).Sub(now); wait > 0 {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	wait, err := r.expire(ctx, f)
	return reconcile.Result{RequeueAfter: wait}, err
}

// expire acts on a pod whose wait is over, unless there is cause for doubt.
// It returns when to look again, or 0 to wait for the pod to change.
func (r *reconciler) expire(ctx context.Context, f facts) (time.Duration, error) {
	if doubt, err := r.doubt(ctx, f.pod, f.cause); err != nil {
		return 0, err
	} else if doubt.because != "" {
		spare(ctx, doubt.because)
		return doubt.wait, nil
	}
	d, err := r.act(ctx, f)
	switch {
	case errors.Is(err, errPodChanged):
		spare(ctx, sparedPodChanged)
		return 0, nil
	case errors.Is(err, errJobChanged):
		return time.Second, nil
	case err != nil:
		return 0, err
	case d.spared == sparedJobSuspended || d.spared != "" && d.instead == retriedOthersAtWork:
		spare(ctx, d.spared)
		return jobRecheck, nil
	case d.spared != "":
		spare(ctx, d.spared)
		return 0, nil
	}
	r.failing.markDone(f.pod)
	r.report(ctx, f.cause, d)
	return 0, nil
}

// logMatch lets a dry run show at once what each pod has coming.
func (r *reconciler) logMatch(ctx context.Context, c cause, d decision) {
	logger := log.FromContext(ctx)
	if !r.policy.DryRun {
		logger = logger.V(1)
	}
	if logger.Enabled() {
		if d.action != Keep {
			logger = logger.WithValues("wait", d.wait)
		}
		logger.Info("A rule matches", "rule", d.rule, "action", d.action, "reason", c.Reason, "inferred", c.inferred)
	}
}

func (r *reconciler) report(ctx context.Context, c cause, d decision) {
	counter, did, would := deletedPods, "Deleted pod", "Would delete pod (dry run)"
	if d.action == FailJob {
		counter, did, would = failedJobs, "Failed Job", "Would fail Job (dry run)"
	}
	if r.policy.DryRun {
		did = would
	}
	counter.WithLabelValues(reasonLabel(c.Reason), strconv.FormatBool(r.policy.DryRun)).Inc()
	logger := log.FromContext(ctx).WithValues("rule", d.rule, "reason", c.Reason, "message", c.Message)
	if d.instead != "" {
		retriedInstead.WithLabelValues(string(d.instead)).Inc()
		logger = logger.WithValues("notFailJobBecause", d.instead)
	}
	if c.inferred {
		logger.Info(did, "inferred", true)
	} else {
		logger.Info(did, "since", c.Since)
	}
}
