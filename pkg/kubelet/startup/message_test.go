package startup

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Conditions are stored on pods, and a later kubelet reads them back.
func TestStoredMessageFormat(t *testing.T) {
	const message = `container "side" has no command, and image "busybox" has none either; ` +
		`volume "data" needs Secret "tls", which does not exist (SecretNotFound); ` +
		`container "main" needs Secret "db", which does not exist (SecretNotFound)`
	n := newNode(t, withVolume(newPod(container("main", "db"), container("side")), "data", secretSource("tls")))
	n.report(mainSite, cause.StepConfig, errUnknown)
	n.report(cause.Container("side"), cause.StepCreate, errNoCommand)
	n.report(data, cause.StepMount, errUnknown)
	if got := n.condition().Message; got != message {
		t.Errorf("message is\n%s\nwant\n%s", got, message)
	}
	if diff := cmp.Diff(n.pods["uid"].published, parseMessage(n.condition())); diff != "" {
		t.Error(diff)
	}
}

func TestManyBrokenReferences(t *testing.T) {
	var secrets []string
	for i := range 200 {
		secrets = append(secrets, fmt.Sprint("secret-", i))
	}
	n := newNode(t, newPod(container("main", secrets...)))
	n.report(mainSite, cause.StepConfig, errUnknown)
	message := n.condition().Message
	more := fmt.Sprintf("; and %d more", 200-strings.Count(message, "secret-"))
	if len(message) > api.MaxMessageBytes || !strings.HasSuffix(message, more) {
		t.Errorf("%d bytes, want the end %q: %s", len(message), more, message)
	}
}

func TestMessagesAreBoundedPrintableAndReadBack(t *testing.T) {
	pieces := []string{"A", "é", "世", "\x1b[2J", "\n", "\xff", `"`, `\`, "; ", ` (SecretNotFound)`, `container "c0" `, "\U000e0001"}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pod := newPod()
		for i := range 1 + rng.IntN(12) {
			var image strings.Builder
			for range 1 + rng.IntN([]int{4, 40, 4000}[rng.IntN(3)]) {
				image.WriteString(pieces[rng.IntN(len(pieces))])
			}
			pod.Spec.Containers = append(pod.Spec.Containers, v1.Container{Name: fmt.Sprint("c", i), Image: image.String()})
		}
		causes := cause.InvalidImages(pod, func(string) error { return errUnknown })
		message := formatMessage(causes)
		if len(message) > api.MaxMessageBytes || !utf8.ValidString(message) || strings.ContainsFunc(message, unicode.IsControl) {
			t.Fatalf("seed %d: %d bytes: %q", seed, len(message), message)
		}
		got := parseMessage(&v1.PodCondition{Reason: string(api.ReasonInvalidImageName), Message: message})
		if len(got) == 0 || len(got) > len(causes) || !cmp.Equal(got, causes[:len(got)]) {
			t.Fatalf("seed %d: read %v back from %q", seed, got, message)
		}
	}
}
