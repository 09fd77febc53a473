package diagnose

import (
	"cmp"
	"fmt"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// finding is a blocker before it is merged with those like it.
type finding struct {
	Blocker
	// needs is the Secret or ConfigMap that is missing or lacks a key.
	needs Ref
	// advice, if set, takes the place of the reason's own, which has to cover several causes.
	advice string
	// inspects, if set, takes the place of the command that the reason has. describes asks for that on the source itself.
	inspects  inspection
	describes bool
	// deviceClaim means that the claim at fault is a ResourceClaim.
	deviceClaim bool
	// logs, if set, is the container whose output has the cause.
	logs string
	// inEvents means that the pod's events have output that the message leaves out.
	inEvents bool
	// restarted means that the output is that of the container's previous run.
	restarted bool
	// stuck, if set, is an object of an old template, which its owner will not replace unless it is deleted.
	stuck Ref
	// ended is "pod" or "Job" if that has failed, and retried says that its owner may yet replace it.
	ended   string
	retried bool
	// edited means that the pod's spec has changed since its kubelet last reported.
	edited bool
	// mayChange means that whoever has refused the pod may answer otherwise next time.
	mayChange bool
	// chance means that the pod failed through its node's state, so that its successor may well run.
	chance bool
	// mayPass means that someone should act, though the cause can end by itself too. So nothing proves it.
	mayPass bool
	// seen is kept out of the message until pods with the same error have been merged.
	seen repeats
	// fault is set for one of the condition's causes that was inferred.
	fault startup.Fault
}

// found makes a finding for one pod. With no reason it reads as wait.
func found(problem api.Problem, reason api.Reason, format string, args ...any) finding {
	f := finding{Blocker: Blocker{Problem: problem, Reason: reason, Class: api.Transient, Message: fmt.Sprintf(format, args...), Pods: 1}}
	if reason != "" {
		f.Class = reason.Class()
	}
	return f
}

func inferred(problem api.Problem, reason api.Reason, format string, args ...any) finding {
	f := found(problem, reason, format, args...)
	f.Inferred = true
	return f
}

func starting(format string, args ...any) finding {
	return found(api.ProblemNotReady, api.ReasonStillStarting, format, args...)
}

// ended is for a pod or Job that failed for a cause outside the vocabulary.
// Waiting cannot help it.
func ended(format string, args ...any) finding {
	f := found(api.ProblemFailed, "", format, args...)
	f.Class = api.Terminal
	return f
}

// advised gives the finding a fix of its own.
func (f finding) advised(format string, args ...any) finding {
	f.advice = fmt.Sprintf(format, args...)
	return f
}

// needingAction turns Wait into Act, and keeps the reason. The cause may still pass, so it proves nothing to the controller.
func (f finding) needingAction(fix string) finding {
	f.Class, f.Fix, f.mayPass = api.Blocked, fix, true
	return f
}

// at completes a finding with the object that it is about.
func (f finding) at(source Ref, pods int) finding {
	if f.Source, f.Pods = source, pods; f.needs.Name != "" {
		f.needs.Namespace = cmp.Or(f.needs.Namespace, source.Namespace)
	}
	return f
}

// needing notes the Secret or ConfigMap that the finding names, if creating or changing that is the fix.
func (f finding) needing(object Ref) finding {
	switch f.Reason {
	case api.ReasonPullSecretNotFound, api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound, api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound:
		f.needs = object
	}
	return f
}
