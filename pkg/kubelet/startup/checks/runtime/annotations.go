package runtime

import (
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

const untrustedAnnotation = "io.kubernetes.cri.untrusted-workload"

// These are of the annotations that containerd reads.
var (
	NoUntrustedHandler = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtSandbox, Look: whileAnnotated,
		Sentence:  "has annotation $key, and the node has no handler for untrusted workloads",
		Recognize: phrase.Of(annotated(isUntrusted), `no runtime for "untrusted" is configured$`),
	})
	BadAnnotation = add(&startup.Cause{
		Reason: "InvalidPodSpec", Terminal: true, Steps: checks.AtSandbox, Look: whileAnnotated,
		Sentence: "has annotation $key with the value $value, which the node's runtime refuses",
		Recognize: phrase.Of(annotated(func(m phrase.Match, key, value string) bool {
			if m.Group[1] == "untrusted" {
				return isUntrusted(m, key, value)
			}
			const least, most = 1e3, 1e15
			rate, err := resource.ParseQuantity(value)
			return isBandwidth(key) && (err != nil || rate.Value() < least || rate.Value() > most)
		}), `(untrusted) workload with (?:explicit runtime handler|host access) is not allowed$`, `reading pod (bandwidth) annotations: `),
	})
	NoResourceClass = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtCreate, Look: whileAnnotated, MayBeProvided: checks.MaySetUpNode,
		Sentence: "has annotation $key, whose class $value is not set up on the node",
		Recognize: phrase.Of(annotated(func(m phrase.Match, key, _ string) bool {
			return isClassAnnotation(key, strings.ToLower(m.Group[1]))
		}), `failed to set (blockio|RDT) class: `),
	})
)

// ReadsAnnotation reports whether a runtime can refuse a pod for this annotation.
func ReadsAnnotation(key string) bool {
	return key == untrustedAnnotation || isBandwidth(key) || isClassAnnotation(key, "blockio") || isClassAnnotation(key, "rdt") ||
		strings.HasPrefix(key, v1.DeprecatedAppArmorBetaContainerAnnotationKeyPrefix)
}

func isUntrusted(_ phrase.Match, key, value string) bool {
	return key == untrustedAnnotation && value == "true"
}

func isBandwidth(key string) bool {
	return key == "kubernetes.io/ingress-bandwidth" || key == "kubernetes.io/egress-bandwidth"
}

func isClassAnnotation(key, kind string) bool {
	return strings.HasPrefix(key, kind+".resources.beta.kubernetes.io/") || key == "io.kubernetes.cri."+kind+"-class"
}
