package controller

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	// requestLife is how long a kubelet has to answer, and how old its answer may be when a pod is ended.
	requestLife = 20 * time.Second
	// eventRecheck is when to read a pod's events again, where no watch shows them.
	eventRecheck = 30 * time.Second
	// hiddenLag is how far a kubelet's watches can be behind after a cut that fell between two renewals of its Lease.
	hiddenLag = 30 * time.Second
	// pageSize bounds the memory that one list takes.
	pageSize = 200
)

// prove returns the zero value if the cause was seen afresh after the pod fell due. Silence proves
// nothing: a node that reads Ready may be cut off, and one that is back may be reading a stale cache.
func (r *reconciler) prove(ctx context.Context, f facts, state *podState, due time.Time) (spared, error) {
	if seen := f.pod.Status.ObservedGeneration; seen != 0 && seen < f.pod.Generation {
		return spared{because: sparedSpecChanged}, nil
	}
	now, readySince := r.clock.Now(), time.Time{}
	if node := f.cause.node; node != nil {
		var ready bool
		if readySince, ready = readiness(node); !ready {
			return spared{sparedNodeNotReady, nodeLife}, nil
		}
		if wait := readySince.Add(r.policy.NodeSettle).Sub(now); wait > 0 {
			return spared{sparedNodeNotReady, wait}, nil
		}
	}
	if f.cause.evidence.InSpec {
		return spared{}, nil
	}
	// While the API server was away, nobody could create what is missing.
	settled := r.contact.lastOutage().Add(r.policy.OutageSettle)
	if f.cause.needsAttempt() {
		settled = later(settled, later(readySince, r.leases.unbrokenSince(f.pod.Spec.NodeName)).Add(r.policy.OutageSettle))
	}
	if wait := settled.Sub(r.clock.Now()); wait > 0 {
		return spared{sparedAfterOutage, wait}, nil
	}
	switch {
	case f.cause.refusal != "":
		return r.proveRefusal(ctx, f, state, later(settled, due))
	case f.cause.node == nil:
		return r.proveUnschedulable(ctx, f)
	case f.cause.hasDeadline():
		return r.askKubelet(ctx, f, state)
	}
	return r.awaitAttempt(ctx, f, state, later(settled, due.Add(min(hiddenLag, r.policy.OutageSettle))))
}

func readiness(node *v1.Node) (since time.Time, ready bool) {
	for _, c := range node.Status.Conditions {
		if c.Type == v1.NodeReady && c.Status == v1.ConditionTrue {
			return c.LastTransitionTime.Time, true
		}
	}
	return time.Time{}, false
}

// askKubelet has the kubelet look past its caches. It only answers, so a request that reaches it late ends nothing.
func (r *reconciler) askKubelet(ctx context.Context, f facts, state *podState) (spared, error) {
	if r.policy.DryRun {
		return spared{}, nil
	}
	answer, now := state.request, r.clock.Now()
	answer.Step = api.StepConfirmed
	answered := f.pod.Annotations[api.RequestAnnotation] == answer.String()
	var because sparedBecause
	switch left := state.askedAt.Add(requestLife).Sub(now); {
	case state.request.Step == "":
	case left > 0 && answered:
		return spared{}, nil
	case left > 0:
		return spared{wait: left}, nil
	case !answered:
		because = sparedUnconfirmed
	}
	request := newRequest(api.StepConfirm, f.cause)
	if err := r.writeRequest(ctx, f.pod, request); err != nil {
		return spared{}, err
	}
	state.request, state.askedAt = request, now
	return spared{because, requestLife}, nil
}

func newRequest(step api.RequestStep, c cause) api.Request {
	return api.Request{Step: step, Reason: c.Reason, Since: c.Since, ID: rand.Text()[:8]}
}

// awaitAttempt wants the node to have tried again, and failed in the same way, after that time.
func (r *reconciler) awaitAttempt(ctx context.Context, f facts, state *podState, after time.Time) (_ spared, err error) {
	now, unconfirmed := r.clock.Now(), spared{sparedUnconfirmed, eventRecheck}
	if wait := after.Sub(now); wait > 0 {
		return spared{sparedUnconfirmed, wait}, nil
	}
	// The cached warnings tell of an inferred cause's attempts, which saves reading its events each time.
	c := f.cause
	if !c.inferred {
		if c, err = r.diagnoseAfresh(ctx, f); err != nil {
			return spared{}, err
		}
	}
	if !state.attempts.failedAgain(c.evidence, now, after) {
		return unconfirmed, nil
	}
	if c.inferred {
		if c, err = r.diagnoseAfresh(ctx, f); err != nil || c.Reason != f.cause.Reason {
			return unconfirmed, err
		}
	}
	return spared{}, nil
}

// proveUnschedulable looks for itself, since the scheduler does not say when it last tried.
func (r *reconciler) proveUnschedulable(ctx context.Context, f facts) (_ spared, err error) {
	var holds bool
	var nodes []runtime.Object
	if claim := f.cause.evidence.Claim; claim != "" {
		err = r.live.Get(ctx, client.ObjectKey{Namespace: f.pod.Namespace, Name: claim}, &v1.PersistentVolumeClaim{})
		if holds = apierrors.IsNotFound(err); err != nil && !holds {
			return spared{}, fmt.Errorf("read claim %q: %w", claim, err)
		}
	} else if tooLarge := f.cause.Reason == api.ReasonRequestTooLarge; tooLarge || f.cause.Reason == api.ReasonNodeConstraints {
		if nodes, err = r.nodesFor(ctx, f.pod); err != nil {
			return spared{}, err
		}
		// Taints and other pods come and go, so they prove no constraint. The diagnosis below compares the sizes.
		holds = tooLarge || len(nodes) == 0
	}
	if !holds {
		return spared{because: sparedUnconfirmed}, nil
	}
	// An autoscaler says in a Normal event that a node is coming.
	if c, err := r.diagnoseAfresh(ctx, f, nodes...); err != nil || c.Reason != f.cause.Reason {
		return spared{sparedUnconfirmed, eventRecheck}, err
	}
	return spared{}, nil
}

// nodesFor returns those that meet the pod's selector and required affinity.
func (r *reconciler) nodesFor(ctx context.Context, pod *v1.Pod) (matching []runtime.Object, _ error) {
	affinity := nodeaffinity.GetRequiredNodeAffinity(pod)
	for next := ""; ; {
		var nodes v1.NodeList
		if err := r.live.List(ctx, &nodes, client.MatchingLabels(pod.Spec.NodeSelector), client.Limit(pageSize), client.Continue(next)); err != nil {
			return nil, fmt.Errorf("list nodes: %w", err)
		}
		for _, node := range nodes.Items {
			if fits, _ := affinity.Match(&node); fits {
				diagnose.Strip(&node)
				matching = append(matching, &node)
			}
		}
		if next = nodes.Continue; next == "" {
			return matching, nil
		}
	}
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
