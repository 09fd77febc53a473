package startup

import (
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
)

// wantReasons checks the reason of each verdict so far, but for repeats.
func (k *fakeKubelet) wantReasons(t *testing.T, want ...string) {
	t.Helper()
	k.verdict()
	var got []string
	k.locked(func() {
		for _, v := range k.verdicts {
			if len(got) == 0 || got[len(got)-1] != v.Reason() {
				got = append(got, v.Reason())
			}
		}
	})
	if strings.Join(got, " ") != strings.Join(want, " ") {
		t.Errorf("the reasons were %v, want %v", got, want)
	}
}

func (k *fakeKubelet) gets(thing string) {
	k.locked(func() { k.has[thing] = true })
	time.Sleep(defaultPeriod)
}

func TestAnotherTenantsImageDoesNotShow(t *testing.T) {
	onKubelet(t, []string{"ImageNotPresent"}, func(t *testing.T, k *fakeKubelet) {
		k.private = map[string]bool{"thing0": true}
		k.sync(t, true)
		k.gets("thing0")
		k.sync(t, true)
		if len(k.verdicts) != 1 {
			t.Errorf("the verdicts are %+v", k.verdicts)
		}
		k.boot(t)
		k.sync(t, true)
		time.Sleep(time.Hour)
		k.wantReasons(t, "ImageNotPresent")
	})
}

func TestAnImageIsNotBlamedWhileItsPullSecretCannotBeRead(t *testing.T) {
	for image, want := range map[string][]string{"thing0": nil, "another": {"ImageNotPresent"}} {
		onKubelet(t, []string{"ImageNotPresent"}, func(t *testing.T, k *fakeKubelet) {
			k.pod.Spec.ImagePullSecrets = []v1.LocalObjectReference{named("login"), named("")}
			k.has["login"], k.has[image], k.private, k.unreadable = true, true, map[string]bool{image: true}, true
			k.sync(t, true)
			time.Sleep(time.Hour)
			k.wantReasons(t)
			k.locked(func() { k.unreadable = false })
			time.Sleep(defaultPeriod)
			k.wantReasons(t, want...)
		})
	}
}

func TestNoResolvedWhileACauseRemainsAtALaterStep(t *testing.T) {
	for _, later := range []string{"SecretNotFound", "ImageNotPresent"} {
		onKubelet(t, []string{"SecretNotFound, in a volume", later}, func(t *testing.T, k *fakeKubelet) {
			k.sync(t, true)
			first := k.verdict()
			// The mount's next attempt is minutes away.
			k.gets("thing0")
			if now := k.verdict(); len(first.Faults) != 2 || now.Reason() != later || !now.Since.Equal(first.Since) {
				t.Errorf("%q became %q", first.Message(), now.Message())
			}
			k.gets("thing1")
			if k.verdict().IsTrue() {
				t.Errorf("after both fixes: %s", k.verdict().Message())
			}
		})
	}
}

func TestALaterStepAloneSetsNothing(t *testing.T) {
	onKubelet(t, []string{"SecretNotFound"}, func(t *testing.T, k *fakeKubelet) {
		k.locked(func() { k.status = &v1.PodStatus{} })
		k.Record(k.pod, Site{}, StepSandbox, errOther)
		time.Sleep(time.Hour)
		k.wantReasons(t)
	})
}

func TestAnInheritedTrueThatCannotBeCheckedEnds(t *testing.T) {
	onKubelet(t, []string{"SecretNotFound"}, func(t *testing.T, k *fakeKubelet) {
		k.sync(t, true)
		k.locked(func() { k.unreadable = true })
		k.boot(t)
		k.sync(t, true)
		time.Sleep(inheritedLimit + time.Second)
		k.wantReasons(t, "SecretNotFound", ReasonResolved)
	})
}

func TestAMessageAboutAnImmutableObjectSpeaksOfTheNodesCopy(t *testing.T) {
	for name, want := range map[string]string{
		"mutable":   `container "c0" needs key "k" of Secret "mutable", which has no such key`,
		"immutable": `container "c0" needs key "k" of Secret "immutable", which has no such key, according to the node's copy of that immutable object`,
	} {
		onKubelet(t, []string{"healthy"}, func(t *testing.T, k *fakeKubelet) {
			k.pod.Spec.Containers[0].Env = []v1.EnvVar{{ValueFrom: &v1.EnvVarSource{SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: named(name), Key: "k"}}}}
			k.locked(func() { k.has[name], k.status = true, &v1.PodStatus{} })
			k.Record(k.pod, ContainerSite("c0"), StepConfig, errOther)
			if got := k.verdict().Message(); got != want {
				t.Errorf("got %s", got)
			}
		})
	}
}

func TestADriverHasTimeToMakeASecretAfterItsMount(t *testing.T) {
	for delay, want := range map[time.Duration][]string{driverSyncsWithin - 2*time.Second: nil, 2 * driverSyncsWithin: {"SecretNotFound", ReasonResolved}} {
		onKubelet(t, []string{"SecretNotFound"}, func(t *testing.T, k *fakeKubelet) {
			k.pod.Spec.Volumes = []v1.Volume{{Name: "store", VolumeSource: v1.VolumeSource{CSI: &v1.CSIVolumeSource{Driver: "secrets-store"}}}}
			k.pod.Spec.Containers[0].VolumeMounts = []v1.VolumeMount{{Name: "store"}}
			for range delay / time.Second {
				k.sync(t, true)
				time.Sleep(time.Second)
			}
			k.gets("thing0")
			k.wantReasons(t, want...)
		})
	}
}
