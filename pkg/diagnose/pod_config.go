package diagnose

import (
	"cmp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// recognise turns a known error of the kubelet or the runtime into a finding. No other text reads as act.
func recognise(pod *v1.Pod, site startup.Site, text string, seen repeats, mounts mountStates) (finding, bool) {
	if name, late := infer.LateConfigMap(text); late {
		return starting("the cluster has yet to create ConfigMap %q in the namespace", name).repeated(seen), true
	}
	fault, known := infer.Fault(pod, site, text)
	if !known || infer.MayPassOnce(fault) && seen.count < 2 || mayBeFileServer(pod, fault) && seen.span < lasting || mayBeProvided(pod, fault, seen, mounts) {
		return finding{}, false
	}
	return ofFault(fault).attemptedAt(seen), true
}

// mayBeFileServer reports whether a server that is away for a while would give the same words, which leave out the system's error.
func mayBeFileServer(pod *v1.Pod, fault startup.Fault) bool {
	if fault.Cause != typed.SubPathUnusable {
		return false
	}
	v := startup.VolumeSite(fault.Name).Volume(startup.Index(pod))
	return v.HostPath == nil && v.EmptyDir == nil && v.Image == nil && !checks.IsFilled(v)
}

// ofFault has the words that the condition would.
func ofFault(fault startup.Fault) finding {
	object := Ref{Kind: string(fault.Object.Kind), Namespace: fault.Object.Namespace, Name: fault.Object.Name}
	f := inferred(api.ProblemStartBlocked, api.Reason(fault.Reason), "%s", fault).needing(object)
	// Of the two kinds of claim, only a ResourceClaim is prepared with the sandbox.
	f.fault, f.deviceClaim = fault, fault.Step == startup.StepSandbox
	return f
}

// startEvent finds an error that is not in the status yet, as while the kubelet
// pulls the next container's image. The container's newest event must be that error.
func (q *question) startEvent(e *entry, pod *v1.Pod, c container) (finding, bool) {
	if events := c.events(q.eventsOf(e)); len(events) > 0 && events[0].Reason == "Failed" {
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
func (q *question) startError(e *entry, pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	events := q.eventsOf(e)
	seen := repeatsOf(c.events(slices.Clone(events)), "Error: "+waiting.Message)
	if f, ok := recognise(pod, c.site(), waiting.Message, seen, nil); ok {
		return f.triedAtEachSync(events)
	}
	// CRI-O looks for the command, and every runtime at the mounts, when it creates the container.
	if step := infer.ExecError(waiting.Message).Step; waiting.Reason == "CreateContainerError" && (step == infer.ExecCommand || step == infer.ExecMount) {
		return cannotRun(api.ProblemStartBlocked, c, waiting.Message)
	}
	if waiting.Reason == "CreateContainerError" && seen.count >= 3 && infer.IsAboutMount(waiting.Message) && !infer.MayPass(waiting.Message) {
		return inferred(api.ProblemStartBlocked, api.ReasonMountRefused, "the runtime keeps refusing a mount of %s: %s", c, detailOf(c, waiting)).
			attemptedAt(seen).triedAtEachSync(events)
	}
	if volume, ok := infer.FailedSubPath(waiting.Message); ok {
		return inferred(api.ProblemStartBlocked, api.ReasonVolumeUnavailable, "%s cannot mount its subPath of volume %q yet", c.site(), volume).repeated(seen)
	}
	if m := infer.PassingFault(waiting.Message); m != "" {
		return inferred(api.ProblemStartBlocked, api.ReasonStillStarting, "%s is waiting for its node to try again: %s", c, m).repeated(seen)
	}
	return inferred(api.ProblemStartBlocked, "", "%s cannot start yet: %s", c, detailOf(c, waiting)).repeated(seen)
}

// detailOf leaves out an error that may quote a variable's value, or a path or an argument that one was expanded in.
func detailOf(c container, waiting *v1.ContainerStateWaiting) string {
	if waiting.Message == "" || usesSubPathExpr(c.spec) || hasSecretVariable(c.spec) {
		return cmp.Or(infer.PassingError(waiting.Message), waiting.Reason)
	}
	return infer.WithoutIDs(waiting.Message)
}

func usesSubPathExpr(c *v1.Container) bool {
	return slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.SubPathExpr != "" })
}

func hasSecretVariable(c *v1.Container) bool {
	return slices.ContainsFunc(c.EnvFrom, func(source v1.EnvFromSource) bool { return source.SecretRef != nil }) ||
		slices.ContainsFunc(c.Env, func(env v1.EnvVar) bool {
			return env.ValueFrom != nil && (env.ValueFrom.SecretKeyRef != nil || env.ValueFrom.FileKeyRef != nil)
		})
}
