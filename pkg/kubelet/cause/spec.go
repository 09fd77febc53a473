package cause

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// InvalidImages returns a cause for each image name that parse refuses.
func InvalidImages(pod *v1.Pod, parse func(image string) error) []Cause {
	var causes []Cause
	for site := range Sites(pod) {
		if image, ok := site.Image(pod); ok && parse(image) != nil {
			causes = append(causes, newCause(site, api.ReasonInvalidImageName,
				"has image %s, which is not a valid image name", image))
		}
	}
	return causes
}

// InvalidFields returns a cause for each container that the site's
// resourceFieldRefs name and the pod lacks.
func InvalidFields(pod *v1.Pod, site Site) []Cause {
	var causes []Cause
	for _, field := range resourceFields(pod, site) {
		if field == nil || field.ContainerName == "" || Container(field.ContainerName).In(pod) {
			continue
		}
		c := newCause(site, api.ReasonInvalidFieldReference,
			"reads the resources of container %s, which is not in this pod", field.ContainerName)
		if !slices.Contains(causes, c) {
			causes = append(causes, c)
		}
	}
	return causes
}

func resourceFields(pod *v1.Pod, site Site) []*v1.ResourceFieldSelector {
	var fields []*v1.ResourceFieldSelector
	addFiles := func(files []v1.DownwardAPIVolumeFile) {
		for i := range files {
			fields = append(fields, files[i].ResourceFieldRef)
		}
	}
	if c := site.container(pod); c != nil {
		for _, env := range c.Env {
			if env.ValueFrom != nil {
				fields = append(fields, env.ValueFrom.ResourceFieldRef)
			}
		}
	}
	if v := site.volume(pod); v != nil {
		if v.DownwardAPI != nil {
			addFiles(v.DownwardAPI.Items)
		}
		for _, source := range projectedSources(v) {
			if source.DownwardAPI != nil {
				addFiles(source.DownwardAPI.Items)
			}
		}
	}
	return fields
}

func projectedSources(v *v1.Volume) []v1.VolumeProjection {
	if v.Projected == nil {
		return nil
	}
	return v.Projected.Sources
}
