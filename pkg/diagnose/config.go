package diagnose

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var absentConfigMap = regexp.MustCompile(`^configmaps? "([^"]+)" not found$`)

// recognise turns a known error of the kubelet or the runtime into a finding. No other text reads as act.
func recognise(pod *v1.Pod, site cause.Site, text string, seen repeats) (finding, bool) {
	if m := absentConfigMap.FindStringSubmatch(text); m != nil && api.IsInjectedConfigMap(m[1]) {
		return starting("the cluster has yet to create ConfigMap %q in the namespace", m[1]).repeated(seen), true
	}
	fault, known := cause.Infer(pod, site, text)
	stuck := func(other cause.Site) bool {
		return slices.ContainsFunc(containersOf(pod), func(c container) bool {
			waiting := c.status.State.Waiting
			return c.site() == other && waiting != nil && strings.HasPrefix(waiting.Reason, "CreateContainer")
		})
	}
	if !known || fault.MayPassOnce() && seen.count < 2 || cause.MayBeWritten(pod, &pod.Status, fault, stuck) || mayBeProvided(pod, fault, seen) {
		return finding{}, false
	}
	return ofFault(fault).attemptedAt(seen), true
}

// ofFault has the words that the condition would.
func ofFault(fault cause.Fault) finding {
	object := Ref{Kind: "ConfigMap", Namespace: fault.Namespace, Name: fault.Object.Name}
	if fault.Object.IsSecret {
		object.Kind = "Secret"
	}
	f := inferred(api.ProblemStartBlocked, fault.Reason, "%s", fault).needing(object)
	// Of the two kinds of claim, only a ResourceClaim is prepared with the sandbox.
	f.deviceClaim = fault.Step == cause.StepSandbox
	return f
}

// startEvent finds an error that is not in the status yet, as while the kubelet
// pulls the next container's image. The container's newest event must be that error.
func (x *Index) startEvent(e *entry, pod *v1.Pod, c container) (finding, bool) {
	if events := c.events(x.eventsOf(e)); len(events) > 0 && events[0].Reason == "Failed" {
		if text, ok := strings.CutPrefix(eventText(events[0]), "Error: "); ok {
			return recognise(pod, c.site(), text, repeatsOf(events, events[0].Message))
		}
	}
	return finding{}, false
}

func (c container) events(all []*v1.Event) []*v1.Event {
	return slices.DeleteFunc(all, func(event *v1.Event) bool {
		return !strings.HasSuffix(event.InvolvedObject.FieldPath, "{"+c.spec.Name+"}")
	})
}

var (
	passingFault   = regexp.MustCompile(`^failed to sync \w+ cache|^object \S+ not registered|^services have not yet been read`)
	subPathFailure = regexp.MustCompile(`^failed to (?:create subPath directory|prepare subPath) for volumeMount "([^"]+)"`)
)

// startError reads CreateContainerConfigError and its like, which cover both
// configuration errors and passing faults.
func (x *Index) startError(e *entry, pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	seen := repeatsOf(c.events(x.eventsOf(e)), "Error: "+waiting.Message)
	if f, ok := recognise(pod, c.site(), waiting.Message, seen); ok {
		return f
	}
	// CRI-O looks for the command when it creates the container.
	if waiting.Reason == "CreateContainerError" && (absentCommand.MatchString(waiting.Message) || failedMount.MatchString(waiting.Message)) {
		return cannotRun(api.ProblemStartBlocked, c, waiting.Message)
	}
	if m := subPathFailure.FindStringSubmatch(waiting.Message); m != nil {
		return inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot mount its subPath of volume %q yet", c.site(), m[1]).repeated(seen)
	}
	if m := passingFault.FindString(waiting.Message); m != "" {
		return inferred(api.ProblemStartBlocked, api.ReasonStillStarting, "%s is waiting for its node to try again: %s", c, m).repeated(seen)
	}
	detail := withoutIDs(waiting.Message)
	if detail == "" || usesSubPathExpr(c.spec) {
		detail = waiting.Reason // Any error about the mount may hold the expanded path.
	}
	return inferred(api.ProblemStartBlocked, "", "%s cannot start yet: %s", c, detail).repeated(seen)
}

func usesSubPathExpr(c *v1.Container) bool {
	return slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.SubPathExpr != "" })
}
