package cause

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// BadImage returns a fault if the site has an image name that parse refuses.
func BadImage(pod *v1.Pod, site Site, parse func(image string) error) (Fault, bool) {
	image, ok := site.Image(pod)
	if !ok || parse(image) == nil {
		return Fault{}, false
	}
	return Fault{Site: site, Step: StepSpec, Reason: api.ReasonInvalidImageName, Subject: Subject{Image: image}}, true
}

// BadFields returns a fault for each container that the site's resourceFieldRefs name and the pod lacks.
func BadFields(pod *v1.Pod, site Site) []Fault {
	var faults []Fault
	for _, field := range resourceFields(pod, site) {
		if field == nil || field.ContainerName == "" || Container(field.ContainerName).In(pod) {
			continue
		}
		f := Fault{Site: site, Step: site.ReadingStep(), Reason: api.ReasonInvalidFieldReference, Subject: Subject{Name: field.ContainerName}}
		if !slices.Contains(faults, f) {
			faults = append(faults, f)
		}
	}
	return faults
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
	if v == nil || v.Projected == nil {
		return nil
	}
	return v.Projected.Sources
}
