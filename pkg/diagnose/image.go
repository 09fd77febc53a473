package diagnose

import (
	// An image name with a digest parses only if the hash is linked in.
	_ "crypto/sha256"
	_ "crypto/sha512"
	"regexp"
	"strconv"
	"strings"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var (
	imageAbsent  = regexp.MustCompile(`code = NotFound|: not found\b|manifest unknown|name unknown|no match for platform`)
	imageRefused = regexp.MustCompile(`401 Unauthorized|403 Forbidden|pull access denied|authorization failed|no basic auth credentials|\b(unauthorized|denied): `)
	bareBackOff  = regexp.MustCompile(`^(Back-off pulling image "[^"]*")?$`)
)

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

func (c container) imageFault(reason api.Reason, image string) finding {
	return ofFault(cause.Fault{Site: c.site(), Reason: reason, Subject: cause.Subject{Image: image}})
}

// refusedImage is for an image that the kubelet does not try to pull. Its events have the waiting message.
func (x *Index) refusedImage(e *entry, pod *v1.Pod, c container, reason api.Reason) finding {
	message := c.status.State.Waiting.Message
	return c.imageFault(reason, imageIn(message, pod, c)).attemptedAt(repeatsOf(x.eventsOf(e), message))
}

// invalidImages checks the names that a stock kubelet has not come to yet.
func invalidImages(containers []container) []finding {
	var findings []finding
	for _, c := range containers {
		if api.HasStarted(c.status) {
			continue
		}
		if _, err := reference.ParseNormalizedNamed(c.spec.Image); err != nil {
			f := c.imageFault(api.ReasonInvalidImageName, c.spec.Image)
			f.evidence.InSpec = true
			findings = append(findings, f)
		}
	}
	return findings
}

func (x *Index) pull(e *entry, pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	text, image := waiting.Message, imageIn(waiting.Message, pod, c)
	evidence, logged := Evidence{PullJustFailed: waiting.Reason != "ImagePullBackOff"}, ""
	for _, event := range x.eventsOf(e) {
		if rest, ok := strings.CutPrefix(eventText(event), "Failed to pull image "+strconv.Quote(image)+": "); ok {
			if logged = rest; imageRefused.MatchString(rest) || imageAbsent.MatchString(rest) {
				evidence.Attempted = lastSeen(event)
			}
			break
		}
	}
	// During the back-off, older kubelets and restarted ones leave the cause to an event.
	if bareBackOff.MatchString(text) {
		text = logged
	}
	blocked := func(reason api.Reason, says string) finding {
		f := inferred(api.ProblemStartBlocked, reason, "%s needs image %q, which %s", c, image, says)
		f.evidence = evidence
		return f
	}
	switch {
	case waiting.Reason == "SignatureValidationFailed" || strings.Contains(text, "signature validation failed"):
		return blocked(api.ReasonImageUnavailable, "fails signature validation")
	case imageRefused.MatchString(text):
		return blocked(api.ReasonImageUnavailable, "the registry refuses access to")
	case imageAbsent.MatchString(text):
		return blocked(api.ReasonImageUnavailable, "the registry does not have")
	case text == "":
		return blocked("", "could not be pulled")
	}
	return blocked(api.ReasonRegistryUnavailable, "cannot be pulled now: "+rootCause(text))
}
