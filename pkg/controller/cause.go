package controller

import (
	"context"
	"fmt"
	"slices"

	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// cause is why a pod cannot start.
type cause struct {
	api.Failure
	// inferred means that it comes from the diagnosis. Since is then zero.
	inferred bool
	evidence diagnose.Evidence
}

// causeOf takes the kubelet's word, or else the diagnosis if a rule asks for that.
func (r *reconciler) causeOf(ctx context.Context, pod *v1.Pod) (_ cause, found bool, _ error) {
	if failure, ok := api.Failing(pod); ok {
		return cause{Failure: failure}, !failure.Since.IsZero(), nil
	}
	if !r.policy.Infers() || pod.Status.Phase != v1.PodPending {
		return cause{}, false, nil
	}
	var events v1.EventList
	if err := r.client.List(ctx, &events, client.InNamespace(pod.Namespace), client.MatchingFields{eventsByPod: pod.Name}); err != nil {
		return cause{}, false, fmt.Errorf("read the pod's events: %w", err)
	}
	blocker, evidence := diagnose.Pod(pod, events.Items, r.clock.Now())
	if blocker == nil || !slices.Contains(inferableReasons, blocker.Reason) {
		return cause{}, false, nil
	}
	return cause{api.Failure{Reason: blocker.Reason, Class: blocker.Class, Message: blocker.Message}, true, evidence}, true, nil
}

// provedBySpec reports whether the cause holds for as long as the pod's generation does, whatever its node has missed.
func (c cause) provedBySpec() bool {
	if c.inferred {
		return c.evidence.InSpec
	}
	return c.Reason == api.ReasonInvalidImageName || c.Reason == api.ReasonInvalidFieldReference
}
