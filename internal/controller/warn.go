package controller

import (
	"context"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/pkg/api"
)

var actionWords = map[Action]string{FailJob: "fail the Job", FailPod: "fail the pod", Retry: "delete the pod"}

// warn tells the pod's owner what is coming, once for each reason however many of its pods have that.
func (r *reconciler) warn(ctx context.Context, f facts, d decision, due time.Time) {
	bearer := "the pods"
	if f.cause.refusal != "" {
		bearer = "the Job"
	}
	longer := fmt.Sprintf("The rule allows no longer wait. To stop it, give %s the annotation %s=true.", bearer, api.KeepAnnotation)
	if d.maxWait > 0 {
		longer = fmt.Sprintf("To ask for up to %s in all, give %s the annotation %s=%[1]s.", d.maxWait, bearer, api.WaitAnnotation)
	}
	event := r.event(subjectOf(f.pod), api.EventActionPending, "warning/"+string(f.cause.Reason))
	event.Related, event.Action = f.related(), "Warn"
	event.Message = fmt.Sprintf("%s will %s at %s [rule %s], unless this is mended: %s. %s",
		Name, actionWords[d.action], due.UTC().Format(time.RFC3339), d.rule, f.trouble(), longer)
	r.tellOnce(ctx, event)
}

// warnOfIgnoredDeadline is for a pod whose fail-after no kubelet reads. It returns when to look again, or 0.
func (r *reconciler) warnOfIgnoredDeadline(ctx context.Context, pod *v1.Pod) (time.Duration, error) {
	if _, asks := pod.Annotations[api.FailAfterAnnotation]; !asks || pod.Spec.NodeName == "" {
		return 0, nil
	}
	// Most pods have started by then, and lose nothing.
	if wait := newPod - r.clock.Since(pod.CreationTimestamp.Time); wait > 0 {
		return wait, nil
	}
	node, err := r.node(ctx, pod.Spec.NodeName)
	if err == nil && !api.HasDeadline(node) {
		event := r.event(podReference(pod), api.EventStartupDeadlineIgnored, api.FailAfterAnnotation)
		event.Action = "Warn"
		event.Message = fmt.Sprintf("Annotation %s does nothing here: node %q does not declare PodStartupDeadline", api.FailAfterAnnotation, pod.Spec.NodeName)
		r.tellOnce(ctx, event)
	}
	return 0, err
}

// tellOnce only informs, so no failure of it holds up a pod. A dry run logs the event in place of writing it.
func (r *reconciler) tellOnce(ctx context.Context, event *v1.Event) {
	if _, told := r.advised.Get(event.Name); told {
		return
	}
	logger := log.FromContext(ctx).WithValues("kind", event.InvolvedObject.Kind, "owner", event.InvolvedObject.Name, "message", event.Message)
	if r.policy.DryRun {
		// It is still to be written if the dry run ends.
		if _, logged := r.advised.Get("logged " + event.Name); !logged {
			r.advised.Set("logged "+event.Name, struct{}{}, nearMissLife)
			logger.Info("Would warn (dry run)")
		}
	} else if err := r.live.Create(ctx, event); client.IgnoreAlreadyExists(err) != nil {
		logger.Error(err, "Cannot write the event")
	} else {
		r.advised.Set(event.Name, struct{}{}, nearMissLife)
	}
}
