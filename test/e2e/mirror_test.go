//go:build e2e

package e2e

import (
	"fmt"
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
	host := s.namespace + ".test"
	// The mirror has no image at all.
	serveFrom := func(registry string) {
		hosts := fmt.Sprintf("server = %q\n[host.\"http://127.0.0.1:5000/v2/empty\"]\ncapabilities = [\"resolve\", \"pull\"]\noverride_path = true\n", registry)
		noError(t, s.node().WriteFile(t.Context(), "/etc/podstartup/certs.d/"+host+"/hosts.toml", []byte(hosts)))
	}
	serveFrom(nothingListens)
	s.create(t, "pod", withPull(host+"/public/busybox:1.36", v1.PullAlways))
	message := s.waitEvent(t, "Failed").Message
	if !strings.Contains(message, "code = NotFound") || strings.Contains(message, "refused") {
		t.Errorf("want NotFound, and no word of the outage, got %q", message)
	}

	serveFrom(nodesRegistry)
	s.wait(t, "pod", examples.IsReady)
	s.wantTransitions(t, "pod", "Unknown/ImagePullFailing", "False/Resolved")
}
