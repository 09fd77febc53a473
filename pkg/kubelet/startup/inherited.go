package startup

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// suspects returns the faults that the inherited reason may stand for, and that no step has yet got past.
func suspects(pod *v1.Pod, status *v1.PodStatus, f facts) (faults []cause.Fault) {
	if f.inherited == nil {
		return nil
	}
	for _, site := range cause.Next(pod, status) {
		if g, possible := cause.Suspect(pod, site, api.Reason(f.inherited.Reason)); possible && f.sites[site].passed < g.Step {
			faults = append(faults, g)
		}
	}
	return faults
}

// inheritedStands reports whether this kubelet has yet to judge some site where
// an earlier kubelet's reason may lie. That condition's message is never read.
func (e *evaluation) inheritedStands() bool {
	inherited := e.facts.inherited
	if inherited == nil {
		return false
	}
	if (cause.Fault{Reason: api.Reason(inherited.Reason)}).Evidence() == cause.InObject {
		return slices.ContainsFunc(e.next, e.hasUnreadReferences)
	}
	return slices.ContainsFunc(suspects(e.pod, e.status, e.facts), func(suspect cause.Fault) bool {
		if slices.ContainsFunc(e.facts.faults, func(own cause.Fault) bool { return covers(own, suspect) }) {
			return false
		}
		if result, looked := e.seen.probes[suspect]; looked {
			return result.fault != cause.Fault{} || suspect.Evidence() == cause.ImageAbsence && result.image == ""
		}
		return !e.editMayMend(suspect.Step)
	})
}

// editMayMend reports whether the spec has changed since the inherited condition. That can mend only what lies in an image.
func (e *evaluation) editMayMend(step cause.Step) bool {
	judged := e.facts.inherited.ObservedGeneration
	return judged != 0 && judged < e.pod.Generation && step >= cause.StepImage
}

// recurWithin covers a restarted kubelet's first two attempts at each step.
const recurWithin = 30 * time.Second

// inheritedMayRecur reports whether the first attempts may yet show the inherited reason, where
// the spec gives nothing to look at. It is bounded, since a mended pod may then wait long for a disk or a pull.
func (e *evaluation) inheritedMayRecur() bool {
	if e.facts.inherited == nil {
		return false
	}
	reason := api.Reason(e.facts.inherited.Reason)
	if !e.now.Before(e.facts.lapsesAt) || slices.ContainsFunc(e.facts.faults, func(own cause.Fault) bool { return own.Reason == reason }) {
		return false
	}
	return slices.ContainsFunc(e.next, func(site cause.Site) bool {
		step, possible := cause.MayLieAt(e.pod, site, reason)
		return possible && e.facts.sites[site].passed < step && !e.editMayMend(step)
	})
}

func (e *evaluation) hasUnreadReferences(site cause.Site) bool {
	if e.facts.sites[site].passed >= site.ReadingStep() || e.seen.mounted.Has(site) {
		return false
	}
	return slices.ContainsFunc(cause.References(e.pod, site), func(f cause.Fault) bool {
		_, read := e.seen.objects[f.Object]
		return !read
	})
}

func outranks(own, inherited api.Reason) bool {
	return own.Class() == api.Terminal && inherited.Class() != api.Terminal
}

// covers reports whether a fault is the verdict on the suspect's step, or keeps the kubelet from getting there.
func covers(own, suspect cause.Fault) bool {
	if own.Site == suspect.Site {
		return own.Step <= suspect.Step
	}
	return own.Step < suspect.Step && (own.Step == cause.StepMount || own.Step == cause.StepSandbox)
}
