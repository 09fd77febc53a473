package cause

import (
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// sysctlFile matches how runc, before and after 1.3.3, and crun name a sysctl that they could not set.
const sysctlFile = "(?:/proc/sys/|sysctl )([\\w./-]+)`?(?: file| = \".*\")?(?:: .*)?: "

var sandboxPhrases = []phrase{
	// A claim from a template is made, and made again, by the cluster.
	says(Kubelet, StepSandbox, deviceClaimAbsent, `^(?:prepare dynamic resources: )?fetch ResourceClaim (\S+): resourceclaims\S* "[^"]+" not found$`, namedDeviceClaim),
	says(Kubelet, StepSandbox, deviceClaimUnallocated, `^(?:prepare dynamic resources: )?pod \S+ \(\S+\) is not allowed to use ResourceClaim (\S+) \(`, func(m match) (Subject, bool) {
		return Subject{Name: m.group[1]}, len(m.pod.Spec.ResourceClaims) > 0
	}),
	says(Kubelet, StepSandbox, classAbsent, `^runtimeclass\S* "([^"]+)" not found$`, func(m match) (Subject, bool) {
		return Subject{Name: m.group[1]}, m.group[1] == ptr.Deref(m.pod.Spec.RuntimeClassName, "")
	}),

	says(Containerd, StepSandbox, untrustedHandler, `no runtime for "untrusted" is configured$`, annotated(isUntrusted)),
	says(Containerd, StepSandbox, badAnnotation, `untrusted workload with (?:explicit runtime handler|host access) is not allowed$`, annotated(isUntrusted)),
	says(Containerd, StepSandbox, badAnnotation, `reading pod bandwidth annotations: `, annotated(isBadBandwidth)),
	saysUsual(Containerd, StepSandbox, api.ReasonRuntimeHandlerNotFound, `no runtime for "([^"]+)" is configured$`, suspected(api.ReasonRuntimeHandlerNotFound)),
	saysUsual(CRIO, StepSandbox, api.ReasonRuntimeHandlerNotFound, `failed to find runtime handler (\S+) from runtime list`, suspected(api.ReasonRuntimeHandlerNotFound)),
	says(Containerd, StepSandbox, groupWithoutUser, `user group "\d+" is specified without user$`, suspected(api.ReasonInvalidSecurityContext)),
	says(CRIO, StepSandbox, groupWithoutUser, `user group is specified without user or username$`, suspected(api.ReasonInvalidSecurityContext)),
	says(Containerd, StepSandbox, badLevel, badLevelText, ownLevel),

	says(OCIRuntime, StepSandbox, badSysctl, sysctlFile+`(?i:invalid argument|numerical result out of range)\b`, refusedSysctl),
	says(OCIRuntime, StepSandbox, noSysctl, sysctlFile+`(?i:`+absentErrno+`|permission denied|operation not permitted)\b`, func(m match) (Subject, bool) {
		sysctl, set := podSysctl(m.pod, m.group[1])
		return Subject{Name: sysctl.Name}, set
	}),
	says(OCIRuntime, StepSandbox, unmappedID, `cannot set[ug]id to unmapped [ug]id|unable to setup user: (?:\w+: )?invalid argument`, unmapped),
	// A starved runtime dies at a different point each time.
	says(OCIRuntime, StepSandbox, memoryTooLow, `OCI runtime (?:create|start) failed|cannot start a stopped process`, func(m match) (Subject, bool) {
		return limitAtMost(m.pod, tooLowForASandbox)
	}),
	says(CRIO, StepSandbox, memoryTooLow, memoryTooLowText, func(m match) (Subject, bool) { return limitAtMost(m.pod, smallLimit) }),
}

const (
	badLevelText     = `the format of 'level' "(.*)" is not correct$`
	memoryTooLowText = `set memory limit \d+ too low; should be at least`
)

// suspected agrees where [Suspect] does. The phrase's group, if it has one, is the fault's Value.
func suspected(reason api.Reason) agreement {
	return func(m match) (Subject, bool) {
		f, possible := Suspect(m.pod, m.site, reason)
		if len(m.group) > 1 {
			f.Value = m.group[1]
		}
		return f.Subject, possible
	}
}

func namedDeviceClaim(m match) (Subject, bool) {
	return Subject{Name: m.group[1]}, slices.ContainsFunc(m.pod.Spec.ResourceClaims, func(c v1.PodResourceClaim) bool {
		return ptr.Deref(c.ResourceClaimName, "") == m.group[1]
	})
}

func ownLevel(m match) (Subject, bool) {
	options := m.site.securityContext(m.pod).SELinuxOptions
	if options == nil {
		return Subject{}, false
	}
	return Subject{Value: options.Level}, strings.HasSuffix(m.group[0], strconv.Quote(options.Level)+" is not correct")
}

// lastMappedID is that of a user namespace of the default, and smallest, size.
const lastMappedID = 65535

func unmapped(m match) (Subject, bool) {
	security := ptr.Deref(m.pod.Spec.SecurityContext, v1.PodSecurityContext{})
	id := slices.Max(append([]int64{ptr.Deref(security.RunAsUser, 0), ptr.Deref(security.RunAsGroup, 0), ptr.Deref(security.FSGroup, 0)}, security.SupplementalGroups...))
	return Subject{Value: strconv.FormatInt(id, 10)}, id > lastMappedID && !ptr.Deref(m.pod.Spec.HostUsers, true)
}
