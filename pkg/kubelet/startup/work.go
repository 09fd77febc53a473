//series:begin causes

package startup

import (
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// work is what a pod may yet do to its node and its volumes, and so supply something that is missing.
type work struct {
	// containers has those that run, will run again, or are free to start.
	containers []Site
	// volumes has those that are still to be mounted, and whose mount may create a path on the node.
	volumes []Site
}

func (p Progress) findWork() (w work) {
	for i, site := range p.Pod.Containers {
		isAtWork := p.Next[site]
		if p.HasRun(site) {
			isAtWork = !p.isFinished(site, i < len(p.Pod.Spec.InitContainers))
		}
		if isAtWork {
			w.containers = append(w.containers, site)
		}
	}
	for _, site := range p.Pod.Sites {
		if p.Passed[site] < StepMount && site.HoldsUpAll(p.Pod) && mayCreatePath(site.Volume(p.Pod)) {
			w.volumes = append(w.volumes, site)
		}
	}
	return w
}

func (p Progress) isFinished(site Site, isInit bool) bool {
	c, status := site.Container(p.Pod), p.Status(site)
	if status.State.Terminated == nil || isSidecar(c) || len(c.RestartPolicyRules) > 0 {
		return false
	}
	switch v1.RestartPolicy(ptr.Deref(c.RestartPolicy, v1.ContainerRestartPolicy(p.Pod.Spec.RestartPolicy))) {
	case v1.RestartPolicyNever:
		return true
	case v1.RestartPolicyOnFailure:
		return hasSucceeded(status)
	}
	return isInit && hasSucceeded(status)
}

func mayCreatePath(v *v1.VolumeSource) bool {
	if v.HostPath != nil {
		pathType := ptr.Deref(v.HostPath.Type, "")
		return pathType == v1.HostPathDirectoryOrCreate || pathType == v1.HostPathFileOrCreate
	}
	return v.PersistentVolumeClaim != nil || v.Ephemeral != nil || v.CSI != nil
}

// WithStuck returns the progress of a pod whose matching containers have failed to start for a known cause. They supply nothing.
func (p Progress) WithStuck(isStuck func(Site) bool) Progress {
	p.work.containers = slices.DeleteFunc(slices.Clone(p.work.containers), func(site Site) bool { return !p.HasRun(site) && isStuck(site) })
	return p
}

// VolumesAtWork returns the volumes that are still to be mounted, and whose mount may create a path on the node.
func (p Progress) VolumesAtWork() []Site { return p.work.volumes }

// AnyAtWork reports whether a container that matches runs, will run again, or is free to start while the site waits.
func (p Progress) AnyAtWork(site Site, match func(*v1.Container) bool) bool {
	return slices.ContainsFunc(p.work.containers, func(other Site) bool {
		if other == site || !match(other.Container(p.Pod)) {
			return false
		}
		waitsForSite := site.HoldsUpAll(p.Pod) || slices.Contains(site.HoldsUp(p.Pod), other)
		return p.HasRun(other) || !waitsForSite
	})
}

// mayLoadImages reports whether a container at work may reach the runtime's socket, which runtimes keep under /run.
func (p Progress) mayLoadImages(site Site) bool {
	return p.AnyAtWork(site, func(c *v1.Container) bool {
		return slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool {
			host := VolumeSite(m.Name).Volume(p.Pod).HostPath
			return host != nil && (host.Path == "/" || strings.Contains(host.Path+"/", "/run/"))
		})
	})
}

//series:end
