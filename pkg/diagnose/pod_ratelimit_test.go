package diagnose_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

func times(n int32) func(*v1.Event) { return func(e *v1.Event) { e.Count = n } }

func TestAReasonOutlastsItsEvent(t *testing.T) {
	refused := pod("p", waiting("ErrImagePull", "401 Unauthorized"))
	pulled := func(seconds int, count int32) *v1.Event {
		return event("Pod/p", "Failed", seconds, `Failed to pull image "app:1": 401 Unauthorized`, times(count))
	}
	noSecret := event("Pod/p", "FailedToRetrieveImagePullSecret", 1200, "Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.")

	mounts := pod("p", secretVolume, volume("data", v1.VolumeSource{NFS: &v1.NFSVolumeSource{}}))
	oldMount := event("Pod/p", "FailedMount", 1200, mountFailure)
	otherMount := func(seconds int, count int32) *v1.Event {
		return event("Pod/p", "FailedMount", seconds, `MountVolume.SetUp failed for volume "data" : connection refused`, times(count))
	}
	run(t, map[string]scenario{
		"no later pull is known":                 {objects{refused, pulled(1200, 1), noSecret}, "Act ContainerStartBlocked/PullSecretNotFound"},
		"a later pull has taken the one slot":    {objects{refused, pulled(10, 25), noSecret}, "Act ContainerStartBlocked/PullSecretNotFound"},
		"a later pull had the Secret":            {objects{refused, pulled(10, 5), noSecret}, "Act ContainerStartBlocked/ImageUnavailable"},
		"only the other volume is still failing": {objects{mounts, oldMount, otherMount(10, 5)}, "Wait ContainerStartBlocked/VolumeUnavailable"},
		"neither volume is":                      {objects{mounts, oldMount, otherMount(600, 25)}, "Wait ContainerStartBlocked/VolumeUnavailable"},
		"the other volume takes each slot": {objects{mounts, oldMount, otherMount(10, 25)},
			`Act ContainerStartBlocked/SecretNotFound x1 inferred: volume "tls" needs Secret "cert", which does not exist (as last reported at 2026-01-01T11:40:00Z)$`},
	})
}

func TestWhichEventsShowASync(t *testing.T) {
	lacksDB, backOff := configError(`secret "db" not found`), waiting("ImagePullBackOff", `Back-off pulling image "app:1": ErrImagePull: manifest unknown`)
	for name, tt := range map[string]struct {
		state option
		event *v1.Event
		shows bool
	}{
		"the image is there":           {lacksDB, event("Pod/p", "Pulled", 5, `Container image "app:1" already present on machine`, normal, times(30)), true},
		"a warning about DNS":          {lacksDB, event("Pod/p", "DNSConfigForming", 5, "Nameserver limits were exceeded", times(30)), true},
		"a sibling's back-off":         {lacksDB, event("Pod/p", "Failed", 5, "Error: ImagePullBackOff", times(30)), true},
		"with no rate limit yet":       {lacksDB, event("Pod/p", "DNSConfigForming", 5, "Nameserver limits were exceeded", times(5)), false},
		"the end of a long pull":       {lacksDB, event("Pod/p", "Pulled", 5, `Successfully pulled image "app:1" in 9m`, normal, times(30)), false},
		"the end of a failed one":      {lacksDB, event("Pod/p", "Failed", 5, `Failed to pull image "other": i/o timeout`, times(30)), false},
		"a sidecar's probe":            {lacksDB, event("Pod/p", "Unhealthy", 5, "Readiness probe failed", times(30)), false},
		"a sync that makes no attempt": {backOff, event("Pod/p", "BackOff", 5, `Back-off pulling image "app:1"`, normal, times(30)), false},
	} {
		diagnose.Strip(tt.event)
		if e := only(t, objects{pod("p", tt.state), tt.event}).Blocker.Evidence; e.Proof == "" || e.Synced.Equal(ago(5).Time) != tt.shows {
			t.Errorf("%s: got %+v", name, e)
		}
	}
}

func TestAConfigurationErrorOutranksAFailingPull(t *testing.T) {
	run(t, map[string]scenario{"the pull comes first": one("Act ContainerStartBlocked/SecretNotFound", waiting("ErrImagePull", "manifest unknown"), func(p *v1.Pod) {
		p.Spec.Containers = append(p.Spec.Containers, v1.Container{Name: "second", Image: "app:2"})
		p.Status.ContainerStatuses = append(p.Status.ContainerStatuses, v1.ContainerStatus{Name: "second", State: v1.ContainerState{
			Waiting: &v1.ContainerStateWaiting{Reason: "CreateContainerConfigError", Message: `secret "db" not found`},
		}})
	})})
}
