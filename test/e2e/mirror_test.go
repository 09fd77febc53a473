//go:build e2e

package e2e

import (
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// This is why a failed pull never makes the condition True: the runtime says NotFound of an image that exists.
func TestAMirrors404HidesAnOutage(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.serveBehindAMirror(t, nothingListens)
	s.create(t, "pod", withPull(s.registry()+publicRepository, v1.PullAlways))
	message := s.waitEvent(t, "Failed").Message
	if !strings.Contains(message, "code = NotFound") || strings.Contains(message, "refused") {
		t.Errorf("want NotFound, and no word of the outage, got %q", message)
	}

	s.serveBehindAMirror(t, nodesRegistry)
	s.wait(t, "pod", examples.IsReady)
	s.wantTransitions(t, "pod", "Unknown/ImagePullFailing", "False/Resolved")
}
