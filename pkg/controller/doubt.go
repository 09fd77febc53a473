package controller

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

// doubt is why a pod that is due may have been mended after all. Its zero value is none.
type doubt struct {
	because sparedBecause
	// wait is when to look again, or 0 to wait for the pod or its events to change.
	wait time.Duration
}

func (r *reconciler) doubt(ctx context.Context, pod *v1.Pod, c cause) (doubt, error) {
	if seen := pod.Status.ObservedGeneration; seen != 0 && seen < pod.Generation {
		return doubt{because: sparedSpecChanged}, nil
	}
	unscheduled := c.inferred && pod.Spec.NodeName == ""
	now, upSince := r.clock.Now(), r.contact.steadySince()
	if !unscheduled {
		readySince, ready, err := r.nodes.readySince(ctx, pod.Spec.NodeName)
		if !ready {
			return doubt{sparedNodeNotReady, nodeRecheck}, err
		}
		if wait := readySince.Add(r.policy.NodeSettle).Sub(now); wait > 0 {
			return doubt{sparedNodeNotReady, wait}, nil
		}
		upSince = later(upSince, readySince)
	}
	if c.provedBySpec() {
		return doubt{}, nil
	}
	if wait := upSince.Add(r.policy.OutageSettle).Sub(now); wait > 0 && r.policy.OutageSettle > 0 {
		return doubt{sparedAfterOutage, wait}, nil
	}
	var err error
	confirmed := !c.inferred
	if unscheduled {
		confirmed, err = r.cannotBeScheduled(ctx, pod, c)
	} else if c.inferred {
		confirmed = r.failing.failedAgain(pod, now, upSince.Add(r.policy.OutageSettle))
	}
	if !confirmed {
		return doubt{because: sparedUnconfirmed}, err
	}
	return doubt{}, nil
}

// cannotBeScheduled looks for itself, since the scheduler does not say when it last tried.
func (r *reconciler) cannotBeScheduled(ctx context.Context, pod *v1.Pod, c cause) (bool, error) {
	if c.Reason == api.ReasonNodeConstraints {
		return r.noNodeFits(ctx, pod)
	}
	for _, volume := range pod.Spec.Volumes {
		if claim := volume.PersistentVolumeClaim; claim != nil && strings.Contains(c.Message, strconv.Quote(claim.ClaimName)) {
			err := r.live.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: claim.ClaimName}, &v1.PersistentVolumeClaim{})
			if client.IgnoreNotFound(err) != nil {
				return false, fmt.Errorf("read claim %q: %w", claim.ClaimName, err)
			}
			return apierrors.IsNotFound(err), nil
		}
	}
	return false, nil
}

// pageSize bounds the memory that one list takes.
const pageSize = 200

// noNodeFits leaves out taints and other pods, which come and go.
func (r *reconciler) noNodeFits(ctx context.Context, pod *v1.Pod) (bool, error) {
	affinity := nodeaffinity.GetRequiredNodeAffinity(pod)
	for next := ""; ; {
		var nodes v1.NodeList
		if err := r.live.List(ctx, &nodes, client.MatchingLabels(pod.Spec.NodeSelector), client.Limit(pageSize), client.Continue(next)); err != nil {
			return false, fmt.Errorf("list nodes: %w", err)
		}
		for i := range nodes.Items {
			if fits, _ := affinity.Match(&nodes.Items[i]); fits {
				return false, nil
			}
		}
		if next = nodes.Continue; next == "" {
			return true, nil
		}
	}
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
