package runtime

import (
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

const (
	// tooLowForASandbox is well below the 3.5 MiB at which runc starts one on some tries and not on others.
	tooLowForASandbox = 2 << 20
	// lastMappedID is that of a user namespace of the default, and smallest, size.
	lastMappedID = 65535
)

var atSandboxOrCreate = []startup.Step{startup.StepSandbox, startup.StepCreate}

// These keep the runtime from creating the sandbox.
var (
	// The subject's Value is the handler.
	HandlerNotFound = add(&startup.Cause{
		Reason: "RuntimeHandlerNotFound", Steps: checks.AtSandbox, Look: checks.ByAttempt,
		Sentence: "needs RuntimeClass $name, whose handler is not set up on the node",
		Applies:  func(pod *startup.Pod, _ startup.Site) bool { return pod.Spec.RuntimeClassName != nil },
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Name: *m.Pod.Spec.RuntimeClassName, Value: m.Group[1]}, true
		}, `no runtime for "([^"]+)" is configured$`, `failed to find runtime handler (\S+) from runtime list`,
			// For a pod with a user namespace, the kubelet checks the runtime's list of handlers first.
			`the handler "([^"]+)" is not known$`),
	})
	GroupWithoutUser = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtSandbox, Look: checks.ByAttempt,
		Sentence: "sets runAsGroup without runAsUser, which the node's runtime refuses",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			security := checks.SecurityContext(pod, site)
			return security.RunAsGroup != nil && security.RunAsUser == nil
		},
		Recognize: phrase.Of(phrase.Always, `user group "\d+" is specified without user$`, `user group is specified without user or username$`),
	})
	BadSELinuxLevel = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: atSandboxOrCreate, Look: checks.ByAttempt,
		Sentence: "has the seLinuxOptions level $value, which is not a valid level",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return checks.SecurityContext(pod, site).SELinuxOptions != nil
		},
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			level := checks.SecurityContext(m.Pod, m.Site).SELinuxOptions.Level
			return startup.Subject{Value: level}, strings.HasSuffix(m.Group[0], strconv.Quote(level)+" is not correct")
		}, `the format of 'level' "(.*)" is not correct$`),
	})
	UnmappedID = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtSandbox, Look: checks.ByAttempt,
		Sentence: "has hostUsers false, and the user or group ID $value, which is outside its user namespace",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			security := ptr.Deref(m.Pod.Spec.SecurityContext, v1.PodSecurityContext{})
			id := slices.Max(append([]int64{ptr.Deref(security.RunAsUser, 0), ptr.Deref(security.RunAsGroup, 0), ptr.Deref(security.FSGroup, 0)}, security.SupplementalGroups...))
			return startup.Subject{Value: strconv.FormatInt(id, 10)}, id > lastMappedID && !ptr.Deref(m.Pod.Spec.HostUsers, true)
		}, `cannot set[ug]id to unmapped [ug]id|unable to setup user: (?:\w+: )?invalid argument`),
	})
	MemoryTooLow = add(&startup.Cause{
		Reason: "InvalidPodSpec", Terminal: true, Steps: atSandboxOrCreate, Look: checks.UntilResized,
		Sentence: "has a memory limit of $value, which is too low for the runtime to start anything",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			if strings.HasPrefix(m.Group[0], "set memory limit") {
				return checks.MemoryLimit(m.Pod, m.Site, checks.SmallMemory)
			}
			// A starved runc dies at a different point each time.
			limit, starved := checks.MemoryLimit(m.Pod, m.Site, tooLowForASandbox)
			return limit, starved && m.Step == startup.StepSandbox
		}, `OCI runtime (?:create|start) failed|cannot start a stopped process`, `set memory limit \d+ too low; should be at least`),
	})
)
