package cause

import (
	"path/filepath"
	"slices"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// Providers returns the pod's own sites whose step supplies what the fault
// lacks: those that pull its image, create its path, or may make its Secret. It is
// uncertain if other volumes might create the path too, through a claim or a symbolic link.
func Providers(pod *v1.Pod, f Fault) (sites []Site, uncertain bool) {
	for site := range Sites(pod) {
		if site == f.Site {
			continue
		}
		switch v := site.volume(pod); {
		case f.Reason == api.ReasonImageNotPresent:
			image, ok := site.Image(pod)
			// A container that mounts the faulty volume never gets as far as its own pull.
			waits := site.Kind == KindContainer && slices.Contains(slices.Collect(f.Site.HeldUp(pod)), site.Name)
			if ok && !waits && site.PullPolicy(pod) != v1.PullNever && mayBeSameImage(image, f.Image) {
				sites = append(sites, site)
			}
		case f.Object.IsSecret && f.Evidence() == InObject:
			// A driver such as secrets-store makes Secrets once its inline volume is mounted.
			if v != nil && v.CSI != nil && site.isUsed(pod) {
				sites = append(sites, site)
			}
		case f.Reason != api.ReasonHostPathUnavailable || f.flaw != 0 && f.flaw != parentAbsent || v == nil || !site.isUsed(pod):
		case v.HostPath != nil && creates(v.HostPath, f):
			sites = append(sites, site)
		case isClaim(v) || v.HostPath != nil && ptr.Deref(v.HostPath.Type, "") == v1.HostPathDirectoryOrCreate:
			uncertain = true
		}
	}
	return sites, uncertain
}

// mayBeSameImage allows for short names, and for a digest that a tag may resolve to.
func mayBeSameImage(a, b string) bool {
	refA, errA := reference.ParseDockerRef(a)
	refB, errB := reference.ParseDockerRef(b)
	if errA != nil || errB != nil || refA.Name() != refB.Name() {
		return false
	}
	_, digestA := refA.(reference.Digested)
	_, digestB := refB.(reference.Digested)
	return digestA != digestB || refA.String() == refB.String()
}

// creates reports whether mounting the source makes the path that the fault lacks.
func creates(source *v1.HostPathVolumeSource, f Fault) bool {
	lacks, mode := f.Path, hostPathTypes[v1.HostPathType(f.Value)].mode
	if v1.HostPathType(f.Value) == v1.HostPathFileOrCreate {
		lacks, mode = filepath.Dir(f.Path), hostPathTypes[v1.HostPathDirectory].mode
	}
	switch ptr.Deref(source.Type, v1.HostPathUnset) {
	case v1.HostPathDirectoryOrCreate:
		return mode.IsDir() && contains(lacks, source.Path)
	case v1.HostPathFileOrCreate:
		return mode.IsRegular() && filepath.Clean(lacks) == filepath.Clean(source.Path)
	}
	return false
}
