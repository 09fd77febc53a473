package cause

import (
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
)

// podSysctl finds one by a name with dots or slashes.
func podSysctl(pod *v1.Pod, name string) (v1.Sysctl, bool) {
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

func refusedSysctl(m match) (Subject, bool) {
	sysctl, set := podSysctl(m.pod, m.group[1])
	return Subject{Name: sysctl.Name, Value: sysctl.Value}, set && !mayDependOnOrder(m.pod, sysctl)
}

// mayDependOnOrder reports whether the value is one that the kernel takes once another
// sysctl is set. runc sets them in a random order, so such a pod starts on a later try.
func mayDependOnOrder(pod *v1.Pod, sysctl v1.Sysctl) bool {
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
