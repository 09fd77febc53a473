// Package pull reports an image pull that keeps failing, as the FailedToStartup condition with status Unknown.
//
// That claims nothing about the pod. No answer from a registry proves that an image is absent or refused
// for good: mirrors, caches and registries give the same answers in an outage. So a pull is never True.
package pull

import (
	"fmt"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Reason is the reason of the condition while it is Unknown.
const Reason = "ImagePullFailing"

// Image is what the kubelet pulls. The containers that have the same one share its back-off and its result.
type Image struct {
	Name   string
	Policy v1.PullPolicy
}

// Failing is all that the status manager needs to report a pod's pulls. It is not changed once it is handed over.
type Failing struct {
	// Images has those whose last pull failed.
	Images map[Image]bool
	// Inherited is the message from before the kubelet's restart. If it is set, Images has all that it may have meant.
	Inherited string
}

// nextImages returns the sites that the kubelet is free to try and that may pull, in spec order, and their images.
func nextImages(pod *startup.Pod, status *v1.PodStatus) (sites []startup.Site, images []Image) {
	next := startup.NewProgress(pod, status, nil).Next
	for _, site := range pod.Sites {
		if name, policy, hasImage := site.Image(pod); hasImage && next[site] && policy != v1.PullNever {
			sites, images = append(sites, site), append(images, Image{name, policy})
		}
	}
	return sites, images
}

// Message returns the condition's message, or "" if no failing pull holds the pod up.
// It leaves the runtime's error out, since that can hold a credential and can differ with each attempt.
func (f Failing) Message(pod *v1.Pod, status *v1.PodStatus) string {
	if len(f.Images) == 0 || !startup.IsStarting(pod, status) {
		return ""
	}
	var clauses []string
	sites, images := nextImages(startup.Index(pod), status)
	for i, image := range images {
		if f.Images[image] {
			clauses = append(clauses, fmt.Sprintf("%s needs image %s, which the node has failed to pull", sites[i], startup.Quote(image.Name)))
		}
	}
	// Two clauses fit in a message, however long their names are.
	const listed = 2
	switch {
	case len(clauses) > 0 && f.Inherited != "":
		return f.Inherited
	case len(clauses) > listed:
		clauses = append(clauses[:listed], fmt.Sprintf("and %d more", len(clauses)-listed))
	}
	return strings.Join(clauses, "; ")
}
