package cause

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// Suspect returns the fault that the site would have for that reason, if its
// spec allows one. It knows nothing of the faults that [BadImage], [BadFields]
// and [References] list in full. A reason from a later version may lie in any container.
func Suspect(pod *v1.Pod, site Site, reason api.Reason) (Fault, bool) {
	var (
		f        = Fault{Site: site, Reason: reason}
		possible bool
		c, v     = site.container(pod), site.volume(pod)
		security = site.securityContext(pod)
	)
	switch reason {
	case api.ReasonImageNotPresent:
		f.Step, possible = StepImage, site.PullPolicy(pod) == v1.PullNever
		f.Image, _ = site.Image(pod)
	case api.ReasonHostPathUnavailable:
		if v != nil && v.HostPath != nil {
			return HostPath(site, v.HostPath)
		}
		f.Step, possible = StepMount, isClaim(v)
	case api.ReasonVolumeModeMismatch:
		f.Step, possible = StepMount, isClaim(v)
	case api.ReasonRuntimeHandlerNotFound:
		f.Step, possible = StepSandbox, site.Kind == KindPod && pod.Spec.RuntimeClassName != nil
		f.Name = ptr.Deref(pod.Spec.RuntimeClassName, "")
	case api.ReasonInvalidSecurityContext:
		f.Step, possible = StepConfig, c != nil && ptr.Deref(security.RunAsNonRoot, false)
		if site.Kind == KindPod {
			f.Step, f.flaw, possible = StepSandbox, groupWithoutUser, security.RunAsGroup != nil && security.RunAsUser == nil
		}
	case api.ReasonInvalidSubPath:
		f.Step, possible = StepConfig, c != nil && slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.SubPathExpr != "" })
	case api.ReasonNoCommandSpecified:
		f.Step, possible = StepCreate, c != nil && len(c.Command)+len(c.Args) == 0
		f.Image, _ = site.Image(pod)
	case api.ReasonSeccompProfileNotFound:
		if profile := security.SeccompProfile; c != nil && profile != nil && profile.LocalhostProfile != nil {
			f.Step, f.Path, possible = StepCreate, *profile.LocalhostProfile, true
		}
	default:
		_, known := api.Lookup(reason)
		f.Step, possible = StepCreate, c != nil && !known
	}
	if !possible {
		return Fault{}, false
	}
	return f, true
}

// MayLieAt returns the last step at which the site can have the reason in a way that [Suspect]
// and [References] do not list. No look can tell such a fault: it takes an attempt.
func MayLieAt(pod *v1.Pod, site Site, reason api.Reason) (last Step, possible bool) {
	v, c := site.volume(pod), site.container(pod)
	mounts := func(match func(v1.VolumeMount, *v1.Volume) bool) bool {
		return c != nil && slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return match(m, Volume(m.Name).volume(pod)) })
	}
	switch reason {
	case api.ReasonSecretNotFound:
		return StepMount, isClaim(v) || v != nil && (v.CSI != nil || v.ISCSI != nil || v.FlexVolume != nil)
	case api.ReasonHostPathUnavailable:
		if v != nil {
			return StepMount, v.HostPath != nil && isCreated(v.HostPath)
		}
		return StepCreate, mounts(func(_ v1.VolumeMount, v *v1.Volume) bool {
			return isClaim(v) || v != nil && v.HostPath != nil && ptr.Deref(v.HostPath.Type, "") == v1.HostPathUnset
		})
	case api.ReasonInvalidSubPath:
		return StepCreate, mounts(func(m v1.VolumeMount, _ *v1.Volume) bool { return hasSubPath(m) })
	}
	for _, e := range catalogue {
		// The flaws up to that one are those listed.
		if e.reason == reason && e.flaw > parentWrongType && e.step.kind() == site.Kind {
			last, possible = max(last, e.step), true
		}
	}
	return last, possible
}
