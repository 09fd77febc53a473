package diagnose

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// recognise turns a known error of the kubelet or the runtime into a finding. No other text reads as act.
func recognise(pod *v1.Pod, site startup.Site, text string, seen repeats, mounts mountStates) (finding, bool) {
	if name, late := infer.LateConfigMap(text); late {
		return starting("the cluster has yet to create ConfigMap %q in the namespace", name).repeated(seen), true
	}
	fault, known := infer.Fault(pod, site, text)
	if !known || infer.MayPassOnce(fault) && seen.count < 2 || mayBeProvided(pod, fault, seen, mounts) {
		return finding{}, false
	}
	return ofFault(fault).attemptedAt(seen), true
}

// ofFault has the words that the condition would.
func ofFault(fault startup.Fault) finding {
	object := Ref{Kind: string(fault.Object.Kind), Namespace: fault.Object.Namespace, Name: fault.Object.Name}
	f := inferred(api.ProblemStartBlocked, api.Reason(fault.Reason), "%s", fault).needing(object)
	// Of the two kinds of claim, only a ResourceClaim is prepared with the sandbox.
	f.deviceClaim = fault.Step == startup.StepSandbox
	return f
}

// startEvent finds an error that is not in the status yet, as while the kubelet
// pulls the next container's image. The container's newest event must be that error.
func (x *Index) startEvent(e *entry, pod *v1.Pod, c container) (finding, bool) {
	if events := c.events(x.eventsOf(e)); len(events) > 0 && events[0].Reason == "Failed" {
		if text, ok := infer.StartError(eventText(events[0])); ok {
			return recognise(pod, c.site(), text, repeatsOf(events, events[0].Message), nil)
		}
	}
	return finding{}, false
}

func (c container) events(all []*v1.Event) []*v1.Event {
	return slices.DeleteFunc(all, func(event *v1.Event) bool {
		return !strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+c.spec.Name+"}")
	})
}

// startError reads CreateContainerConfigError and its like, which cover both
// configuration errors and passing faults.
func (x *Index) startError(e *entry, pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	seen := repeatsOf(c.events(x.eventsOf(e)), "Error: "+waiting.Message)
	if f, ok := recognise(pod, c.site(), waiting.Message, seen, nil); ok {
		return f
	}
	// CRI-O looks for the command when it creates the container.
	if step := infer.ExecError(waiting.Message).Step; waiting.Reason == "CreateContainerError" && (step == infer.ExecCommand || step == infer.ExecMount) {
		return cannotRun(api.ProblemStartBlocked, c, waiting.Message)
	}
	if volume, ok := infer.FailedSubPath(waiting.Message); ok {
		return inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot mount its subPath of volume %q yet", c.site(), volume).repeated(seen)
	}
	if m := infer.PassingFault(waiting.Message); m != "" {
		return inferred(api.ProblemStartBlocked, api.ReasonStillStarting, "%s is waiting for its node to try again: %s", c, m).repeated(seen)
	}
	detail := infer.WithoutIDs(waiting.Message)
	if detail == "" || usesSubPathExpr(c.spec) {
		detail = waiting.Reason // Any error about the mount may hold the expanded path.
	}
	return inferred(api.ProblemStartBlocked, "", "%s cannot start yet: %s", c, detail).repeated(seen)
}

func usesSubPathExpr(c *v1.Container) bool {
	return slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.SubPathExpr != "" })
}
