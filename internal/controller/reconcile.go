package controller

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	// jobRecheck is when to look again at a Job that holds its pod's ending up, since Jobs are not watched.
	jobRecheck = 15 * time.Second
	// namespaceRecheck is when to look again at the labels of a stuck pod's namespace.
	namespaceRecheck = 30 * time.Second
	// errorPause follows an ending that failed. Its mark and the withdrawal are changes of the pod, which skip the queue's back-off.
	errorPause = 30 * time.Second
)

type reconciler struct {
	// policy is that of the pod in hand. policyIn, if set, gives it.
	policy   Policy
	policyIn func(namespace string) Policy
	// selector is the scope's.
	selector labels.Selector
	// cached and marked read an area's two caches.
	cached, marked client.Reader
	// live reads all else, and writes.
	live    client.Client
	clock   clock.PassiveClock
	contact *contact
	leases  leaseHistory
	tracker *tracker
	// nodes has nodes, and namespaces their labels, by name. busyJobs has peers by their Job's UID.
	// advised has the UIDs of Jobs that were checked for near misses, and the names of the warnings that were given.
	nodes, namespaces, busyJobs, advised *cache.Expiring
}

func newReconciler(policy Policy, cached, marked client.Reader, live client.Client, clk clock.Clock) *reconciler {
	return &reconciler{
		policy: policy, cached: cached, marked: marked, live: live, clock: clk, tracker: &tracker{},
		nodes: cache.NewExpiringWithClock(clk), namespaces: cache.NewExpiringWithClock(clk), busyJobs: cache.NewExpiringWithClock(clk), advised: cache.NewExpiringWithClock(clk),
	}
}

// Reconcile acts on the pod if it is due, and otherwise comes back when it will be.
func (r *reconciler) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	// Each pod has a copy, whose policy stays the same until its turn is over.
	if r = new(*r); r.policyIn != nil {
		r.policy = r.policyIn(req.Namespace)
	}
	if strings.HasPrefix(req.Name, jobPrefix) {
		wait, err := r.reconcileRefused(ctx, req.NamespacedName)
		return reconcile.Result{RequeueAfter: wait}, err
	}
	if err := r.withdrawMark(ctx, req.NamespacedName); err != nil {
		return reconcile.Result{}, err
	}
	pod := &v1.Pod{}
	if err := r.cached.Get(ctx, req.NamespacedName, pod); err != nil {
		r.tracker.forget(req.NamespacedName)
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	f, err := r.factsOf(ctx, pod)
	if err != nil {
		return reconcile.Result{}, err
	}
	wait, err := r.pursue(ctx, f)
	if err != nil {
		return reconcile.Result{}, err
	}
	// Namespaces are not watched, and a new label may bring the pod under another rule.
	if r.policy.selectsNamespaces() && r.tracker.lookUp(req.NamespacedName) != nil {
		wait = sooner(wait, namespaceRecheck)
	}
	again, err := r.warnOfIgnoredDeadline(ctx, pod)
	return reconcile.Result{RequeueAfter: sooner(wait, again)}, err
}

// sooner takes 0 for never.
func sooner(a, b time.Duration) time.Duration { return min(cmp.Or(a, b), cmp.Or(b, a)) }

func (r *reconciler) reconcileRefused(ctx context.Context, standIn client.ObjectKey) (_ time.Duration, err error) {
	var f facts
	if r.policy.Infers() {
		if f, err = r.refusedFacts(ctx, standIn); err != nil {
			return 0, err
		}
	}
	if f.cause.Reason == "" {
		r.tracker.forget(standIn)
		return 0, nil
	}
	wait, err := r.pursue(ctx, f)
	if err != nil {
		return 0, err
	}
	if state := r.tracker.lookUp(standIn); state.done {
		r.tracker.forget(standIn)
		return 0, nil
	}
	return sooner(wait, refusedRecheck), nil
}

// pursue returns when to look again, or 0 to wait for the pod to change.
func (r *reconciler) pursue(ctx context.Context, f facts) (time.Duration, error) {
	pod, c := f.pod, f.cause
	if c.Reason == "" {
		r.tracker.forget(client.ObjectKeyFromObject(pod))
		if c.node != nil {
			// Its node's kubelet rules the cause out, and may be replaced by one that does not.
			return nodeLife, nil
		}
		return 0, nil
	}

	now := r.clock.Now()
	d := r.policy.decide(f)
	state, isNew := r.tracker.observe(pod, c, d.action != Keep, now)
	if (isNew || state.rule != d.rule) && d.rule != "" {
		state.rule = d.rule
		r.logMatch(ctx, c, d)
	}
	if state.done || d.dryRun && state.rehearsed == d {
		return 0, nil
	}
	if wait := state.pausedUntil.Sub(now); wait > 0 {
		return wait, nil
	}
	if withdrawn, err := r.withdrawOrder(ctx, pod); withdrawn || err != nil || d.action == Keep {
		return 0, err
	}
	r.policy.DryRun = d.dryRun
	due := state.graceStart.Add(d.wait)
	if c.needsAttempt() {
		// The Lease's history starts only when it is watched.
		r.leases.follow(pod.Spec.NodeName, later(due, now).Add(leaseFollowed))
	}
	if wait := due.Sub(now); wait > 0 {
		if c.refusal == "" {
			r.advise(ctx, pod)
		}
		if d.wait > 0 {
			r.warn(ctx, f, d, due)
		}
		return wait, nil
	}

	doubt, err := r.endIfProved(ctx, f, d, state, due)
	switch {
	case errors.Is(err, errChanged):
		doubt = spared{sparedPodChanged, time.Second}
	case isRefusal(err):
		log.FromContext(ctx).Error(err, "May not end the pod")
		doubt = spared{sparedNotPermitted, errorPause}
		state.pausedUntil = now.Add(errorPause)
	case err != nil:
		return 0, err
	}
	if doubt.because != "" {
		spare(ctx, doubt.because)
	}
	return doubt.wait, nil
}

// spared is why a pod that is due is left alone for now.
type spared struct {
	// because is empty where nothing is amiss, as while a kubelet's answer is on its way.
	because sparedBecause
	// wait is when to look again, or 0 to wait for the pod or its events to change.
	wait time.Duration
}

// endIfProved ends a pod whose wait is over, if its cause still holds and its Job allows that.
func (r *reconciler) endIfProved(ctx context.Context, f facts, planned decision, state *podState, due time.Time) (spared, error) {
	// A Job can hold a pod up for hours, and a proof would be stale by then.
	if state.heldByJob {
		if _, d, err := r.consult(ctx, f); err != nil || d.spared != "" {
			return d.asSpared(), err
		}
		state.heldByJob = false
	}
	if doubt, err := r.prove(ctx, f, state, due); err != nil || doubt != (spared{}) {
		return doubt, err
	}
	if r.policy.DryRun {
		state.provedDry.Store(true)
	} else {
		state.proved.Store(true)
	}

	f, d, err := r.consult(ctx, f)
	if err == nil && d.spared == "" && !r.policy.DryRun {
		if d, err = r.end(ctx, f, d); err != nil && !errors.Is(err, errChanged) {
			state.pausedUntil = r.clock.Now().Add(errorPause)
		}
	}
	if state.heldByJob = d.spared != ""; err != nil || state.heldByJob {
		return d.asSpared(), err
	}
	if r.policy.DryRun {
		state.rehearsed = planned
		r.report(ctx, f, d, state.graceStart)
		return spared{}, nil
	}
	if !state.reported {
		state.reported = true
		r.report(ctx, f, d, state.graceStart)
	}
	if d.action == FailPod && f.cause.hasDeadline() {
		// The kubelet has the last word. If it does not fail the pod, the order is withdrawn.
		state.pausedUntil, state.request = r.clock.Now().Add(requestLife), api.Request{}
		return spared{wait: requestLife}, nil
	}
	state.done = true
	return spared{}, nil
}

func (d decision) asSpared() spared {
	switch d.spared {
	case sparedOthersAtWork, sparedJobSuspended:
		return spared{d.spared, jobRecheck}
	case sparedNotPermitted:
		return spared{d.spared, errorPause}
	case sparedJobChanging:
		return spared{d.spared, 2 * time.Second}
	case sparedJobRetriesForever:
		if d.instead == retriedOthersAtWork {
			return spared{d.spared, jobRecheck}
		}
	}
	return spared{because: d.spared}
}

// logMatch lets a dry run show at once what each pod has coming.
func (r *reconciler) logMatch(ctx context.Context, c cause, d decision) {
	logger := log.FromContext(ctx)
	if !d.dryRun {
		logger = logger.V(1)
	}
	if logger.Enabled() {
		if d.action != Keep {
			logger = logger.WithValues("wait", d.wait)
		}
		logger.Info("A rule matches", "rule", d.rule, "action", d.action, "reason", c.Reason, "inferred", c.inferred)
	}
}

// report writes the one line that an audit needs. The logger has the pod's namespace and name.
func (r *reconciler) report(ctx context.Context, f facts, d decision, waitBegan time.Time) {
	c, subject := f.cause, subjectOf(f.pod)
	counter, did, would := deletedPods, "Deleted pod", "Would delete pod (dry run)"
	switch d.action {
	case FailJob:
		counter, did, would = failedJobs, "Failed Job", "Would fail Job (dry run)"
	case FailPod:
		counter, did, would = failedPods, "Failed pod", "Would fail pod (dry run)"
	}
	if r.policy.DryRun {
		did = would
	}
	counter.WithLabelValues(reasonLabel(c.Reason), strconv.FormatBool(r.policy.DryRun)).Inc()
	logger := log.FromContext(ctx).WithValues(
		"action", d.action, "dryRun", r.policy.DryRun, "policy", r.policy.id(), "rule", d.rule, "uid", f.pod.UID, "node", f.pod.Spec.NodeName,
		"ownerKind", subject.Kind, "owner", subject.Name, "ownerUID", subject.UID,
		"reason", c.Reason, "message", c.Message, "waitBegan", waitBegan.UTC().Format(time.RFC3339), "wait", d.wait, "proof", c.proof())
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
