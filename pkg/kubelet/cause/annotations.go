package cause

import (
	"maps"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

const untrustedAnnotation = "io.kubernetes.cri.untrusted-workload"

// IsRuntimeAnnotation reports whether a runtime can refuse a pod for this annotation.
func IsRuntimeAnnotation(key string) bool {
	return key == untrustedAnnotation || isBandwidth(key) || isClassAnnotation(key, "blockio") || isClassAnnotation(key, "rdt") ||
		strings.HasPrefix(key, v1.DeprecatedAppArmorBetaContainerAnnotationKeyPrefix)
}

func isUntrusted(key, value string) bool { return key == untrustedAnnotation && value == "true" }

func isBandwidth(key string) bool {
	return key == "kubernetes.io/ingress-bandwidth" || key == "kubernetes.io/egress-bandwidth"
}

func isBadBandwidth(key, value string) bool {
	const least, most = 1e3, 1e15
	rate, err := resource.ParseQuantity(value)
	return isBandwidth(key) && (err != nil || rate.Value() < least || rate.Value() > most)
}

func isClassAnnotation(key, kind string) bool {
	return strings.HasPrefix(key, kind+".resources.beta.kubernetes.io/") || key == "io.kubernetes.cri."+kind+"-class"
}

func annotated(atFault func(key, value string) bool) agreement {
	return func(m match) (Subject, bool) {
		for _, key := range slices.Sorted(maps.Keys(m.pod.Annotations)) {
			if value := m.pod.Annotations[key]; atFault(key, value) {
				return Subject{Key: key, Value: value}, true
			}
		}
		return Subject{}, false
	}
}

// IsOutdated reports whether the image or the annotation that the fault blames has since been edited.
func (f Fault) IsOutdated(pod *v1.Pod) bool {
	if f.flaw == badAnnotation || f.flaw == untrustedHandler || f.flaw == noResourceClass {
		value, has := pod.Annotations[f.Key]
		return !has || value != f.Value
	}
	image, _ := f.Site.Image(pod)
	return f.Image != "" && f.Image != image
}
