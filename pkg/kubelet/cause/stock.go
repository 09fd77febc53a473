package cause //series:ours

import (
	"slices"

	v1 "k8s.io/api/core/v1"
)

// stockKubelet's phrases serve [Infer] alone: the patched kubelet types or checks those errors.
const stockKubelet Speaker = "a stock kubelet"

var inferable = slices.Concat(stockVolumePhrases, stockSandboxPhrases, stockContainerPhrases, phrases)

var stockSandboxPhrases = []phrase{
	says(stockKubelet, StepSandbox, hostnameTooLong, `^failed to construct FQDN from pod hostname and cluster domain, FQDN (\S+) is too long`, nameInGroup),
	says(stockKubelet, StepSandbox, noUserNamespaces, "^can't set `spec.hostUsers: false`, .*does not support user namespaces", always),
}

// Infer returns the fault behind the text of a stock kubelet's event or waiting message, less
// its prefix. A volume that the pod lacks is taken for a PersistentVolume, which events name
// in place of its claim. Nothing proves the result: see [Fault.MayPassOnce] and [MayBeWritten].
func Infer(pod *v1.Pod, site Site, text string) (Fault, bool) {
	if site.Kind != KindContainer {
		if f, ok := ofSpec(pod, site, site.firstStep()); ok {
			return f, true
		}
	} else if !site.In(pod) {
		return Fault{}, false
	}
	return ofText(inferable, pod, site, text, func(p phrase) bool { return p.step.kind() == site.Kind })
}

func (s Site) firstStep() Step {
	return [...]Step{KindPod: StepSandbox, KindVolume: StepMount, KindContainer: StepImage}[s.Kind]
}
