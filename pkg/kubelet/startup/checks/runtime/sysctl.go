package runtime

import (
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

// sysctlFile matches how runc, before and after 1.3.3, and crun name a sysctl that they could not set.
const sysctlFile = "(?:/proc/sys/|sysctl )([\\w./-]+)`?(?: file| = \".*\")?(?:: .*)?: "

// These are of the pod's sysctls.
var (
	BadSysctl = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtSandbox, Look: checks.ByAttempt,
		Sentence: "sets sysctl $name to $value, which the kernel refuses",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			sysctl, set := podSysctl(m.Pod, m.Group[1])
			return startup.Subject{Name: sysctl.Name, Value: sysctl.Value}, set && !mayDependOnOrder(m.Pod, sysctl)
		}, sysctlFile+`(?i:invalid argument|numerical result out of range)\b`),
	})
	NoSysctl = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtSandbox, Look: checks.ByAttempt,
		Sentence: "sets sysctl $name, which the node's kernel does not offer to pods",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			sysctl, set := podSysctl(m.Pod, m.Group[1])
			return startup.Subject{Name: sysctl.Name}, set
		}, sysctlFile+`(?i:`+phrase.Absent+`|permission denied|operation not permitted)\b`),
	})
)

// podSysctl finds one by a name with dots or slashes.
func podSysctl(pod *startup.Pod, name string) (v1.Sysctl, bool) {
	if pod.Spec.SecurityContext != nil {
		for _, sysctl := range pod.Spec.SecurityContext.Sysctls {
			if dotted(sysctl.Name) == dotted(name) {
				return v1.Sysctl{Name: dotted(sysctl.Name), Value: sysctl.Value}, true
			}
		}
	}
	return v1.Sysctl{}, false
}

func dotted(name string) string { return strings.ReplaceAll(name, "/", ".") }

// mayDependOnOrder reports whether the value is one that the kernel takes once another
// sysctl is set. runc sets them in a random order, so such a pod starts on a later try.
func mayDependOnOrder(pod *startup.Pod, sysctl v1.Sysctl) bool {
	const portRange, firstPort = "net.ipv4.ip_local_port_range", "net.ipv4.ip_unprivileged_port_start"
	switch name := sysctl.Name; {
	case name == portRange || name == firstPort:
		// The range may not begin below the first unprivileged port, which containerd lowers to 0 unless the pod sets it.
		ports, _ := podSysctl(pod, portRange)
		first := []int{0}
		if own, set := podSysctl(pod, firstPort); set {
			first = numbers(own.Value)
		}
		bounds := numbers(ports.Value)
		return len(first) == 1 && len(bounds) > 0 && bounds[0] > 0 && slices.IsSorted(slices.Concat([]int{0}, first, bounds, []int{65535}))
	case strings.HasSuffix(name, "_low_thresh") || strings.HasSuffix(name, "_high_thresh"):
		_, paired := podSysctl(pod, strings.NewReplacer("_low_", "_high_", "_high_", "_low_").Replace(name))
		return paired && len(numbers(sysctl.Value)) > 0
	}
	return false
}

// numbers returns none if the value holds anything else.
func numbers(value string) (all []int) {
	for field := range strings.FieldsSeq(value) {
		n, err := strconv.ParseInt(field, 0, 32)
		if err != nil {
			return nil
		}
		all = append(all, int(n))
	}
	return all
}
