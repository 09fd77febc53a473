package diagnose

import (
	"strconv"
	"strings"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// imageIn returns the image that the text is about, as the spec has it. An
// image volume's errors are reported on the container that mounts it.
func imageIn(text string, pod *v1.Pod, c container) string {
	for i := range pod.Spec.Volumes {
		source := pod.Spec.Volumes[i].Image
		if source == nil {
			continue
		}
		full, _ := fullName(source.Reference)
		if strings.Contains(text, strconv.Quote(source.Reference)) || strings.Contains(text, strconv.Quote(full)) {
			return source.Reference
		}
	}
	return c.spec.Image
}

func (c container) imageFault(cause *startup.Cause, image string) startup.Fault {
	return startup.Fault{Site: c.site(), Cause: cause, Step: cause.Steps[0], Subject: startup.Subject{Image: image}}
}

// refusedImage is for an image that the kubelet does not try to pull. Its events have the waiting message.
func (q *question) refusedImage(e *entry, pod *v1.Pod, c container, cause *startup.Cause) finding {
	message := c.status.State.Waiting.Message
	events := q.eventsOf(e)
	fault, seen := c.imageFault(cause, imageIn(message, pod, c)), repeatsOf(events, message)
	// The status keeps its reason while the image that has replaced that one is pulled.
	if strings.Contains(message, `"`) && !strings.Contains(message, strconv.Quote(fault.Image)) && mayBeEdited(pod) {
		return awaitsNewImage(c, fault.Image)
	}
	if mayBeProvided(pod, fault, seen, nil) {
		return starting("%s is waiting for image %q, which another of the pod's containers or volumes may bring", c, fault.Image)
	}
	return ofFault(fault).attemptedAt(seen).triedAtEachSync(events)
}

// invalidImages checks the names that a stock kubelet has not come to yet.
func invalidImages(pod *v1.Pod, containers []container) []finding {
	var findings []finding
	for _, c := range containers {
		if pod.Status.Phase != v1.PodPending || api.HasStarted(c.status) {
			continue
		}
		if f, ok := invalidImage(c); ok {
			findings = append(findings, f)
		}
	}
	return findings
}

func invalidImage(c container) (finding, bool) {
	if _, err := reference.ParseNormalizedNamed(c.spec.Image); err == nil {
		return finding{}, false
	}
	f := ofFault(c.imageFault(startup.InvalidImageName, c.spec.Image))
	f.Evidence.Proof = evidence.Spec
	return f, true
}

// mayBeEdited reports whether the pod's status may be about an earlier image. Before v1.33 pods have no generation.
func mayBeEdited(pod *v1.Pod) bool { return pod.Generation != 1 }

func awaitsNewImage(c container, image string) finding {
	return starting("%s has a new image, %q, which its node has yet to try", c, image)
}
