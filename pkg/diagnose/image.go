package diagnose

import (
	// An image name with a digest parses only if the hash is linked in.
	_ "crypto/sha256"
	_ "crypto/sha512"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// These have the words of containerd, CRI-O and Docker.
var (
	imageAbsent = regexp.MustCompile(`manifest unknown|name unknown|(?:manifest for|repository) \S+ not found|reading manifest .*(?:StatusCode: 404|404 \(?Not Found)`)
	// What else a runtime lacks, such as a layer in its own store, is "not found" too.
	referenceAbsent = regexp.MustCompile(`([^\s"]+)"?: not found\b`)
	platformAbsent  = regexp.MustCompile(`no match for platform|no image found in (?:manifest list|image index)|no matching manifest for`)
	shortName       = regexp.MustCompile(`short.name .*(?:did not resolve|ambiguous)`)
	imageRefused    = regexp.MustCompile(`40[13] \(?(?:Unauthorized|Forbidden)|pull access denied|authorization failed|no basic auth credentials|` +
		`access to the resource is denied|invalid username/password|authentication required|(?:^|: |desc = )(?:unauthorized|denied): `)
	mirrorErrors = regexp.MustCompile(`(?s)\(Mirrors also failed: .*\]\)`)
	bareBackOff  = regexp.MustCompile(`^(Back-off pulling image "[^"]*")?$`)
	absentLogins = regexp.MustCompile(`image pull secrets \(([^)]+)\)`)
)

// lastingPullError says what is wrong with the image, if a retry would not mend it.
func lastingPullError(text, image string) (says string, refused bool) {
	text = mirrorErrors.ReplaceAllString(text, "")
	isImage := func(m []string) bool {
		got, errGot := reference.ParseNormalizedNamed(m[1])
		want, errWant := reference.ParseNormalizedNamed(image)
		return errGot == nil && errWant == nil && path.Base(got.Name()) == path.Base(want.Name())
	}
	switch {
	case strings.Contains(text, "signature validation failed") || strings.Contains(text, "Source image rejected"):
		return "fails signature validation", false
	case strings.Contains(text, "toomanyrequests") || strings.Contains(text, "Too Many Requests"):
	case imageRefused.MatchString(text):
		return "the registry refuses access to", true
	case platformAbsent.MatchString(text):
		return "is not built for the node's platform", false
	case shortName.MatchString(text):
		return "this node cannot find without a registry in its name", false
	case imageAbsent.MatchString(text) || slices.ContainsFunc(referenceAbsent.FindAllStringSubmatch(text, -1), isImage):
		return "the registry does not have", false
	}
	return "", false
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

func (c container) imageFault(reason api.Reason, image string) cause.Fault {
	return cause.Fault{Site: c.site(), Reason: reason, Subject: cause.Subject{Image: image}}
}

// refusedImage is for an image that the kubelet does not try to pull. Its events have the waiting message.
func (x *Index) refusedImage(e *entry, pod *v1.Pod, c container, reason api.Reason) finding {
	message := c.status.State.Waiting.Message
	fault, seen := c.imageFault(reason, imageIn(message, pod, c)), repeatsOf(x.eventsOf(e), message)
	if mayBeProvided(pod, fault, seen) {
		return starting("%s is waiting for image %q, which the pod pulls for another container or volume", c, fault.Image)
	}
	return ofFault(fault).attemptedAt(seen)
}

// invalidImages checks the names that a stock kubelet has not come to yet.
func invalidImages(containers []container) []finding {
	var findings []finding
	for _, c := range containers {
		if api.HasStarted(c.status) {
			continue
		}
		if _, err := reference.ParseNormalizedNamed(c.spec.Image); err != nil {
			f := ofFault(c.imageFault(api.ReasonInvalidImageName, c.spec.Image))
			f.evidence.InSpec = true
			findings = append(findings, f)
		}
	}
	return findings
}

func (x *Index) pull(e *entry, pod *v1.Pod, c container, waiting *v1.ContainerStateWaiting) finding {
	text, image := waiting.Message, imageIn(waiting.Message, pod, c)
	evidence, logged := Evidence{PullFailed: waiting.Reason != "ImagePullBackOff"}, ""
	events := x.eventsOf(e)
	for _, event := range events {
		if rest, ok := strings.CutPrefix(eventText(event), "Failed to pull image "+strconv.Quote(image)+": "); ok {
			logged = rest
			if says, _ := lastingPullError(rest, image); says != "" {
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
	says, refused := lastingPullError(text, image)
	switch absent := x.absentPullSecret(events, evidence.Attempted); {
	case waiting.Reason == "SignatureValidationFailed":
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
	return blocked(api.ReasonRegistryUnavailable, "cannot be pulled now: "+rootCause(text))
}

// absentPullSecret reads an event that the kubelet repeats with each failed pull, and an older one at each sync.
// Once the pod's events are thinned, it stands for as long as no later pull is known.
func (x *Index) absentPullSecret(events []*v1.Event, lastPull time.Time) string {
	event := newest(events, "FailedToRetrieveImagePullSecret")
	if event != nil && (x.now.Sub(lastSeen(event)) <= mountEventLife(events) || isThinned(events) && !lastPull.IsZero() && !lastSeen(event).Before(lastPull)) {
		if m := absentLogins.FindStringSubmatch(event.Message); m != nil {
			name, _, _ := strings.Cut(m[1], ", ")
			return name
		}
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
