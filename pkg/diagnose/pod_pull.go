package diagnose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/distribution/reference"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

const unlessAMirror = "; a mirror could hide an outage behind that answer"

// pullAnswers has, for each answer, the words that follow "which", and what to do.
var pullAnswers = map[evidence.Answer]struct{ says, fix string }{
	evidence.Absent:        {"the registry does not have", "Correct the image's name or tag, or push the image. If it does exist, check the registry behind your mirror or cache."},
	evidence.Refused:       {"the registry refuses access to", "Check the image's name, and give the pod an imagePullSecret with a login that may pull it."},
	evidence.WrongPlatform: {"is not built for the node's platform", "Build the image for this node's platform, or select nodes by kubernetes.io/arch and kubernetes.io/os."},
	evidence.Unsigned:      {"fails signature validation", "Sign the image, or use one that the node's policy accepts."},
	evidence.ShortName:     {"this node cannot find without a registry in its name", "Put the registry's host in front of the image's name."},
}

// pullFaults has the same for an error that is no answer about the image. An operator may be fixing it, so nothing proves it.
var pullFaults = map[infer.PullFault]struct{ says, fix string }{
	infer.Untrusted:   {"is in a registry whose certificate the node does not accept", "Give the nodes' container runtime the certificate of the registry's authority, or renew the registry's certificate."},
	infer.PlainHTTP:   {"is in a registry that does not speak HTTPS", "Serve the registry over HTTPS, or let the nodes' container runtime use plain HTTP for it."},
	infer.UnknownHost: {"is in a registry whose name the node cannot resolve", "Correct the host in the image's name, or the node's DNS. A node cannot resolve the names of Services."},
	infer.Unusable:    {"is in a format that the runtime cannot use", "Use a newer image, or build and push it again. Check that the name is that of an image, and not of a chart or a web page."},
	infer.Declined:    {"the registry declines to serve", "Check the image's name, and the registry's rules for it, such as on vulnerabilities or signatures."},
}

// failingPull is what a container's status and the pod's events show of its last pull.
type failingPull struct {
	evidence.Pull
	// name is the image as the spec has it, and text the pull's error, which is empty if it is not known.
	name, text string
	// failedAt is when an event last told of a pull with this answer.
	failedAt time.Time
}

func isPullError(waiting *v1.ContainerStateWaiting) bool {
	return waiting != nil && slices.Contains([]string{"ErrImagePull", "ImagePullBackOff", "RegistryUnavailable", "SignatureValidationFailed"}, waiting.Reason)
}

// failingPullOf takes the pod's events, newest first.
func failingPullOf(pod *v1.Pod, c container, events []*v1.Event) failingPull {
	waiting := c.status.State.Waiting
	p := failingPull{name: imageIn(waiting.Message, pod, c), text: waiting.Message}
	p.Image, p.Registry = fullName(p.name)
	p.Since = podSince(pod, api.ProblemStartBlocked)

	var logged string
	var loggedAt time.Time
	for _, event := range events {
		if image, text, ok := infer.FailedPull(eventText(event)); ok && image == p.name {
			logged, loggedAt = text, lastSeen(event)
			break
		}
	}
	if infer.IsBareBackOff(p.text) {
		p.text = logged
	}
	if p.Answer = infer.Pull(p.text, p.name); p.Answer == infer.Pull(logged, p.name) {
		p.failedAt = loggedAt
	}
	if waiting.Reason == "SignatureValidationFailed" && !infer.MayPass(p.text) {
		p.Answer = evidence.Unsigned
	}
	return p
}

// fullName spells an image out as a runtime stores it, and gives its registry. A name that is not valid stays as it is.
func fullName(image string) (full, registry string) {
	named, err := reference.ParseDockerRef(image)
	if err != nil {
		return image, ""
	}
	return named.String(), reference.Domain(named)
}

func (q *question) pull(e *entry, pod *v1.Pod, c container) finding {
	events := q.eventsOf(e)
	p := failingPullOf(pod, c, events)
	if tried, named := infer.PulledImage(c.status.State.Waiting.Message); named && mayBeEdited(pod) {
		if tried, _ := fullName(tried); tried != p.Image {
			return awaitsNewImage(c, p.name)
		}
	}
	blocked := func(reason api.Reason, says string) finding {
		return inferred(api.ProblemStartBlocked, reason, "%s needs image %q, which %s", c, p.name, says)
	}
	unavailable := func(because string) finding {
		return blocked(api.ReasonRegistryUnavailable, "cannot be pulled now"+because+": "+infer.RootCause(p.text)).failingFor(q.pullFailingFor(p.name, events))
	}
	if p.Answer == evidence.NoAnswer {
		if p.text == "" {
			return blocked(api.ReasonPullFailed, "could not be pulled")
		}
		if mirror := infer.FailingMirror(p.text, p.name); mirror != "" {
			return unavailable(fmt.Sprintf(", and mirror %q fails for it", mirror))
		}
		// A resolver that is starting may deny a name for a moment.
		if fault, says := infer.LastingPullFault(p.text); fault != infer.NoPullFault && (fault != infer.UnknownHost || q.now.Sub(p.Since) >= lasting) {
			f := blocked(api.ReasonImageUnavailable, pullFaults[fault].says+": "+says).advised("%s", pullFaults[fault].fix)
			f.mayPass = true
			return f
		}
		return unavailable("")
	}

	answer := pullAnswers[p.Answer]
	f := blocked(api.ReasonImageUnavailable, answer.says)
	f.advice = answer.fix
	switch secret := absentPullSecret(events, p.failedAt); {
	case p.Answer == evidence.Refused && secret != "":
		f = blocked(api.ReasonPullSecretNotFound, fmt.Sprintf("%s, and pull Secret %q, which the node cannot find", answer.says, secret)).needing(Ref{Kind: "Secret", Name: secret})
	case p.Answer == evidence.Refused && len(pod.Spec.ImagePullSecrets) > 0:
		f.Message += pullSecrets(pod)
		f.advice = fmt.Sprintf("Check the image's name, and that the pull Secret has a login for %s which may pull it and has not expired.", p.Registry)
	case p.Answer == evidence.WrongPlatform:
		f.Message += q.platformOf(pod)
	case secret != "":
		f.Message += fmt.Sprintf("; nor can the node find pull Secret %q", secret)
	}
	if p.Answer.MayHideAnOutage() {
		f.Message += unlessAMirror
	}
	f.Evidence = evidence.Evidence{Cause: evidence.Cause{Detail: p.name + " " + string(p.Answer)}, Pull: p.Pull, Attempt: evidence.Attempt{At: p.failedAt}}
	// Any other answer may turn on the node's platform, settings or credentials.
	if p.Answer == evidence.Absent {
		f.Evidence.Cause = evidence.Cause{Object: evidence.Object{Kind: evidence.Image, Name: p.name}}
	}
	return f
}

// pullFailingFor counts from the first failed pull of the image. It takes the pod's events, newest first.
// The rate limit soon drops those of later failures, but the status shows that they go on.
func (q *question) pullFailingFor(image string, events []*v1.Event) time.Duration {
	var first, pulled time.Time
	for _, event := range events {
		if !strings.Contains(event.Message, strconv.Quote(image)) {
			continue
		}
		switch event.Reason {
		case "Failed", "BackOff":
			first = earlier(first, firstSeen(event))
		case "Pulled":
			pulled = later(pulled, lastSeen(event))
		}
	}
	// A series of events can span two outages, with a good pull between them.
	if first.IsZero() || pulled.After(first) {
		return 0
	}
	return q.now.Sub(first)
}

// absentPullSecret reads an event that the kubelet repeats with each failed pull, and an older kubelet at each sync.
// However old it is, it stands until a later pull has failed without it, and no rate limit can be the cause of that.
func absentPullSecret(events []*v1.Event, lastPull time.Time) string {
	const samePull = 30 * time.Second
	event := newest(events, "FailedToRetrieveImagePullSecret")
	if event == nil || lastPull.Sub(lastSeen(event)) > samePull && !mayBeRateLimited(events) {
		return ""
	}
	name, _ := infer.AbsentPullSecret(event.Message)
	return name
}

func pullSecrets(pod *v1.Pod) string {
	var names []string
	for _, secret := range pod.Spec.ImagePullSecrets {
		names = append(names, secret.Name)
	}
	return ", with pull " + named("Secret", names)
}

func (q *question) platformOf(pod *v1.Pod) string {
	if node := q.node(pod); node != nil && node.Labels[v1.LabelArchStable] != "" {
		return fmt.Sprintf("; node %q is %s/%s", node.Name, node.Labels[v1.LabelOSStable], node.Labels[v1.LabelArchStable])
	}
	return ""
}

// FailingPulls lists every pull that the pod's status shows as failing, whatever the answer. The events must be the pod's own.
func FailingPulls(pod *v1.Pod, events []*v1.Event) (pulls []evidence.Pull) {
	for _, c := range containersOf(pod) {
		if isPullError(c.status.State.Waiting) {
			pulls = append(pulls, failingPullOf(pod, c, newestFirst(slices.Clone(events))).Pull)
		}
	}
	return pulls
}

// NewPullErrors returns, by container, the pull errors that the status has come to show since an earlier version
// of the pod. Each has the words of the kubelet's own event, for a caller that watches pods and may never get that event.
func NewPullErrors(earlier, pod *v1.Pod) map[string]string {
	showsError := func(c container) bool {
		return isPullError(c.status.State.Waiting) && c.status.State.Waiting.Reason != "ImagePullBackOff"
	}
	messages := map[string]string{}
	for _, c := range containersOf(pod) {
		if showsError(c) {
			text := c.status.State.Waiting.Message
			messages[c.spec.Name] = infer.FailedPullMessage(imageIn(text, pod, c), text)
		}
	}
	for _, c := range containersOf(earlier) {
		if showsError(c) {
			delete(messages, c.spec.Name)
		}
	}
	return messages
}
