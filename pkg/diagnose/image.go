package diagnose

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

var pullErrors = map[infer.PullError]string{
	infer.PullUnsigned:      "fails signature validation",
	infer.PullRefused:       "the registry refuses access to",
	infer.PullWrongPlatform: "is not built for the node's platform",
	infer.PullShortName:     "this node cannot find without a registry in its name",
	infer.PullAbsent:        "the registry does not have",
}

// imageIn returns the image that the text is about, as the spec has it. An
// image volume's errors are reported on the container that mounts it.
func imageIn(text string, pod *v1.Pod, c container) string {
	for i := range pod.Spec.Volumes {
		source := pod.Spec.Volumes[i].Image
		if source == nil {
			continue
		}
		full := source.Reference
		if named, err := reference.ParseDockerRef(full); err == nil {
			full = named.String()
		}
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
func (x *Index) refusedImage(e *entry, pod *v1.Pod, c container, cause *startup.Cause) finding {
	message := c.status.State.Waiting.Message
	fault, seen := c.imageFault(cause, imageIn(message, pod, c)), repeatsOf(x.eventsOf(e), message)
	// The status keeps its reason while the image that has replaced that one is pulled.
	if strings.Contains(message, `"`) && !strings.Contains(message, strconv.Quote(fault.Image)) && pod.Generation > 1 {
		return starting("%s has a new image, %q, which its node has yet to try", c, fault.Image)
	}
	if mayBeProvided(pod, fault, seen, nil) {
		return starting("%s is waiting for image %q, which another of the pod's containers or volumes may bring", c, fault.Image)
	}
	return ofFault(fault).attemptedAt(seen)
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

func (x *Index) pull(e *entry, pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	text, image := waiting.Message, imageIn(waiting.Message, pod, c)
	proof, logged := evidence.Evidence{Cause: evidence.Cause{Detail: image}, Image: image, PullFailed: waiting.Reason != "ImagePullBackOff"}, ""
	events := x.eventsOf(e)
	for _, event := range events {
		if pulled, rest, ok := infer.FailedPull(eventText(event)); ok && pulled == image {
			logged = rest
			if infer.Pull(rest, image) != infer.PullMayPass {
				proof.Attempted = lastSeen(event)
			}
			break
		}
	}
	if infer.IsBareBackOff(text) {
		text = logged
	}
	blocked := func(reason api.Reason, says string) finding {
		f := inferred(api.ProblemStartBlocked, reason, "%s needs image %q, which %s", c, image, says)
		f.Evidence = proof
		return f
	}
	lasting := infer.Pull(text, image)
	// Any other answer may turn on the node's platform, settings or credentials.
	if lasting == infer.PullAbsent {
		proof.Cause = evidence.Cause{Object: evidence.Object{Kind: evidence.Image, Name: image}}
	}
	says, refused := pullErrors[lasting], lasting == infer.PullRefused
	switch absent := x.absentPullSecret(events, proof.Attempted); {
	case waiting.Reason == "SignatureValidationFailed" && !infer.MayPass(text):
		return blocked(api.ReasonImageUnavailable, "fails signature validation")
	case refused && absent != "":
		return blocked(api.ReasonPullSecretNotFound, fmt.Sprintf("%s, and pull Secret %q, which the node cannot find", says, absent)).needing(Ref{Kind: "Secret", Name: absent})
	case refused:
		return blocked(api.ReasonImageUnavailable, says+pullSecrets(pod))
	case says != "" && absent != "":
		return blocked(api.ReasonImageUnavailable, fmt.Sprintf("%s; nor can the node find pull Secret %q", says, absent))
	case says != "":
		return blocked(api.ReasonImageUnavailable, says)
	case text == "":
		return blocked(api.ReasonPullFailed, "could not be pulled")
	}
	return blocked(api.ReasonRegistryUnavailable, "cannot be pulled now: "+infer.RootCause(text))
}

// absentPullSecret reads an event that the kubelet repeats with each failed pull, and an older one at each sync.
// Once the pod's events are thinned, it stands for as long as no later pull is known.
func (x *Index) absentPullSecret(events []*v1.Event, lastPull time.Time) string {
	event := newest(events, "FailedToRetrieveImagePullSecret")
	if event != nil && (x.now.Sub(lastSeen(event)) <= mountEventLife(events) || isThinned(events) && !lastPull.IsZero() && !lastSeen(event).Before(lastPull)) {
		name, _ := infer.AbsentPullSecret(event.Message)
		return name
	}
	return ""
}

func pullSecrets(pod *v1.Pod) string {
	var names []string
	for _, secret := range pod.Spec.ImagePullSecrets {
		names = append(names, secret.Name)
	}
	if len(names) == 0 {
		return ""
	}
	return ", with pull " + named("Secret", names)
}
