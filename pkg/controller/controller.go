// Package controller deletes pods that have failed to start for longer than a
// grace period, so that their Job can fail and free its quota.
//
// It is a model for other consumers of the condition: all that it knows about
// causes comes from [api.Failing].
package controller

import (
	"context"
	"fmt"
	"strconv"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/clock"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/pkg/api"
)

// Name is the controller's name in events, and the name of its lease.
const Name = "podstartup-controller"

const workers = 4

type reconciler struct {
	policy Policy
	// client reads pods from the cache, and writes.
	client client.Client
	// live reads nodes and Jobs, which matter only when a pod is due.
	live    client.Reader
	clock   clock.PassiveClock
	nodes   *nodeTrust
	contact *contact
	failing tracker
}

// Add registers the controller with a manager whose cache was set up by [CacheOptions].
func Add(mgr manager.Manager, policy Policy) error {
	r := newReconciler(policy, mgr.GetClient(), mgr.GetAPIReader(), clock.RealClock{})
	if policy.OutageSettle > 0 {
		if err := mgr.Add(r.contact); err != nil {
			return err
		}
	}
	return builder.ControllerManagedBy(mgr).
		Named("podstartup").
		For(&v1.Pod{}).
		WithOptions(controller.Options{MaxConcurrentReconciles: workers}).
		Complete(r)
}

func newReconciler(policy Policy, c client.Client, live client.Reader, clk clock.Clock) *reconciler {
	return &reconciler{policy: policy, client: c, live: live, clock: clk, nodes: newNodeTrust(live, clk), contact: &contact{live: live, clock: clk}}
}

// Reconcile deletes the pod if it is due, and otherwise comes back when it will be.
func (r *reconciler) Reconcile(ctx context.Context, req reconcile.Request) (reconcile.Result, error) {
	pod := &v1.Pod{}
	if err := r.client.Get(ctx, req.NamespacedName, pod); err != nil {
		r.failing.forget(req.NamespacedName)
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	failure, ok := api.Failing(pod)
	if !ok || failure.Since.IsZero() || !r.policy.covers(pod) {
		r.failing.forget(req.NamespacedName)
		return reconcile.Result{}, nil
	}

	now := r.clock.Now()
	state := r.failing.observe(pod, failure, now)
	if wait := state.graceStart.Add(r.policy.Grace(failure.Reason)).Sub(now); wait > 0 {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	if state.reported {
		return reconcile.Result{}, nil
	}
	wait, err := r.expire(ctx, pod, failure)
	return reconcile.Result{RequeueAfter: wait}, err
}

// expire deletes a pod whose grace period is over, unless there is cause for
// doubt. It returns when to look again, or 0 to wait for the pod to change.
func (r *reconciler) expire(ctx context.Context, pod *v1.Pod, failure api.Failure) (time.Duration, error) {
	if seen := pod.Status.ObservedGeneration; seen != 0 && seen < pod.Generation {
		spare(ctx, sparedSpecChanged)
		return 0, nil
	}
	if wait, because, err := r.doubt(ctx, pod, failure.Reason); err != nil {
		return 0, err
	} else if wait > 0 {
		spare(ctx, because)
		return wait, nil
	}
	owners, spared, err := r.owners(ctx, pod)
	if err != nil {
		return 0, err
	}
	if spared != "" {
		spare(ctx, spared)
		return 0, nil
	}

	message := "Would delete pod (dry run)"
	if !r.policy.DryRun {
		message = "Deleted pod"
		if deleted, err := r.recordAndDelete(ctx, pod, failure, owners); err != nil {
			return 0, err
		} else if !deleted {
			spare(ctx, sparedPodChanged)
			return 0, nil
		}
	}
	r.failing.markReported(pod)
	deletedPods.WithLabelValues(reasonLabel(failure.Reason), strconv.FormatBool(r.policy.DryRun)).Inc()
	log.FromContext(ctx).Info(message, "reason", failure.Reason, "message", failure.Message, "since", failure.Since)
	return 0, nil
}

// doubt returns how long to wait before asking again, or at most 0 if the word of the pod's node counts.
func (r *reconciler) doubt(ctx context.Context, pod *v1.Pod, reason api.Reason) (time.Duration, sparedBecause, error) {
	readySince, ready, err := r.nodes.readySince(ctx, pod.Spec.NodeName)
	if !ready {
		return nodeRecheck, sparedNodeNotReady, err
	}
	now := r.clock.Now()
	if wait := readySince.Add(r.policy.NodeSettle).Sub(now); wait > 0 || provedBySpec(reason) || r.policy.OutageSettle == 0 {
		return wait, sparedNodeNotReady, nil
	}
	return r.policy.OutageSettle - min(now.Sub(readySince), now.Sub(r.contact.steadySince())), sparedAfterOutage, nil
}

func (r *reconciler) recordAndDelete(ctx context.Context, pod *v1.Pod, failure api.Failure, owners []v1.ObjectReference) (bool, error) {
	// Rehearse first, so that a stale cache does not blame a pod that has recovered.
	if ok, err := r.deleteUnchanged(ctx, pod, client.DryRunAll); !ok {
		return false, err
	}
	for _, owner := range owners {
		// Not through a broadcaster, which may drop it: this is all the evidence that outlives the pod.
		event := deletionEvent(owner, pod, failure, r.clock.Now())
		if err := r.client.Create(ctx, event); client.IgnoreAlreadyExists(err) != nil {
			return false, fmt.Errorf("record the cause on %s %q: %w", owner.Kind, owner.Name, err)
		}
	}
	return r.deleteUnchanged(ctx, pod)
}

// deleteUnchanged deletes exactly the version of the pod that was judged.
func (r *reconciler) deleteUnchanged(ctx context.Context, pod *v1.Pod, opts ...client.DeleteOption) (bool, error) {
	opts = append(opts, client.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion})
	err := r.client.Delete(ctx, pod, opts...)
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("delete the pod: %w", err)
	}
	return true, nil
}
