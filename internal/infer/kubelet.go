// Package infer reads what other components say in words, and returns it as data.
package infer

import (
	"errors"
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/apiobject"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/runtime"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// Causes are all that the patched kubelet knows.
var Causes = slices.Concat(startup.Causes, typed.Causes, apiobject.Causes, runtime.Causes)

var stepsOf = map[startup.Kind][]startup.Step{
	startup.KindVolume:    {startup.StepMount},
	startup.KindPod:       {startup.StepSandbox},
	startup.KindContainer: {startup.StepConfig, startup.StepCreate},
}

// unprefixedBlockError is a Block volume's error as an older kubelet words it.
var unprefixedBlockError = regexp.MustCompile(`^(?:blockMapper\.\S+ )?failed to get Node\w+SecretRef `)

// Fault returns the fault behind the text of a stock kubelet's event or waiting message, less its prefix. A volume
// that the pod lacks is taken for a PersistentVolume, which events name in place of its claim. Nothing proves the result.
func Fault(spec *v1.Pod, site startup.Site, text string) (startup.Fault, bool) {
	pod, text := startup.Index(spec), unprefixedBlockError.ReplaceAllString(text, "kubernetes.io/csi: $0")
	if site.Kind == startup.KindContainer && site.Container(pod) == nil || MayPass(text) {
		return startup.Fault{}, false
	}
	for _, step := range stepsOf[site.Kind] {
		// Any error of a mount or a sandbox may stand for what the spec proves, as in the patched kubelet.
		for _, f := range startup.Suspected(Causes, pod, site, step) {
			if site.Kind != startup.KindContainer && f.Look == nil && f.Cause != typed.FieldOfNoContainer {
				return f, true
			}
		}
		failure := startup.Failure{Pod: pod, Site: site, Step: step, Err: errors.New(text)}
		for _, words := range stockWords[step] {
			if subject, ok := words.recognize(failure); ok {
				return startup.Fault{Cause: words.cause, Site: site, Step: step, Subject: subject}, true
			}
		}
		if faults := startup.Recognized(Causes, failure); len(faults) > 0 {
			return faults[0], true
		}
	}
	return startup.Fault{}, false
}

// MayPassOnce reports whether a race can give the fault's error too. With no look at its evidence, it is believed only when it repeats.
func MayPassOnce(f startup.Fault) bool {
	return slices.Contains([]*startup.Cause{
		typed.SubPathUnusable, typed.SubPathRootAbsent, typed.HostPathParentAbsent,
		apiobject.ClaimForeign, apiobject.DeviceClaimUnallocated, apiobject.DriverUnlisted, apiobject.RuntimeClassAbsent,
	}, f.Cause)
}
