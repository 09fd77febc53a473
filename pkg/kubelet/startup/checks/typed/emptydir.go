package typed

import (
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/sets"
	resourcehelper "k8s.io/component-helpers/resource"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// These are of an emptyDir's medium, which the API server does not validate.
var (
	UnknownMedium = add(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount, Applies: hasUnusualMedium,
		Sentence: "has medium $value, which is not Memory, HugePages or HugePages-SIZE",
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			medium := string(site.Volume(pod).EmptyDir.Medium)
			_, sized := pageSize(medium, string(v1.StorageMediumHugePagesPrefix))
			return subjectIf(!sized && medium != string(v1.StorageMediumHugePages), startup.Subject{Value: medium})
		},
	})
	HugePagesUnmatched = add(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtMount, Applies: hasUnusualMedium,
		Sentence: "has medium $value, which does not match exactly one size of hugepages that the pod requests",
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			medium, requested := string(site.Volume(pod).EmptyDir.Medium), sets.New[int64]()
			for name := range resourcehelper.PodRequests(pod.Pod, resourcehelper.PodResourcesOptions{}) {
				if size, ok := pageSize(string(name), v1.ResourceHugePagesPrefix); ok {
					requested.Insert(size)
				}
			}
			size, sized := pageSize(medium, string(v1.StorageMediumHugePagesPrefix))
			unmatched := sized && !requested.Has(size) || medium == string(v1.StorageMediumHugePages) && len(requested) != 1
			return subjectIf(unmatched, startup.Subject{Value: medium})
		},
	})
)

func hasUnusualMedium(pod *startup.Pod, site startup.Site) bool {
	dir := site.Volume(pod).EmptyDir
	return dir != nil && dir.Medium != v1.StorageMediumDefault && dir.Medium != v1.StorageMediumMemory
}

func pageSize(name, prefix string) (int64, bool) {
	text, prefixed := strings.CutPrefix(name, prefix)
	size, err := resource.ParseQuantity(text)
	return size.Value(), prefixed && err == nil
}
