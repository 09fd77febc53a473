package startup

import (
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

func TestWhatThePodProvides(t *testing.T) {
	const absent = "absent:1"
	claim := mounts("claim", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{}})
	for name, tc := range map[string]struct {
		spec []podOption
		site cause.Site
		// provider has its turn after the first failure. If there is none, the verdict comes after that many failures.
		provider cause.Site
		failures int
	}{
		"a sibling pulls":        {spec: []podOption{image(absent, v1.PullNever), then("side"), image("docker.io/library/"+absent, "")}, site: mainSite, provider: sideSite},
		"a sibling pulls a tag":  {spec: []podOption{image("absent@sha256:"+strings.Repeat("0", 64), v1.PullNever), then("side"), image(absent, "")}, site: mainSite, provider: sideSite},
		"a volume pulls":         {spec: []podOption{image(absent, v1.PullNever), imageVolume(absent, v1.PullAlways)}, site: mainSite, provider: dataSite},
		"a sibling, for a mount": {spec: []podOption{imageVolume(absent, v1.PullNever), then("side"), image(absent, "")}, site: dataSite, provider: sideSite},
		"the file's directory": {spec: []podOption{hostPath("data", "/a/f", v1.HostPathFileOrCreate), hostPath("dir", "/a/", v1.HostPathDirectoryOrCreate)},
			site: dataSite, provider: cause.Volume("dir")},
		"a directory above": {spec: []podOption{hostPath("data", "/a", v1.HostPathDirectory), hostPath("dir", "/a/b/c", v1.HostPathDirectoryOrCreate)},
			site: dataSite, provider: cause.Volume("dir")},
		"the same file": {spec: []podOption{hostPath("data", "/f", v1.HostPathFile), hostPath("file", "/f", v1.HostPathFileOrCreate)},
			site: dataSite, provider: cause.Volume("file")},

		"another tag":             {spec: []podOption{image(absent, v1.PullNever), then("side"), image("absent:2", "")}, site: mainSite, failures: 1},
		"neither may pull":        {spec: []podOption{image(absent, v1.PullNever), then("side"), image(absent, v1.PullNever)}, site: mainSite, failures: 1},
		"the puller comes later":  {spec: []podOption{image(absent, v1.PullNever), asInit, then("side"), image(absent, "")}, site: mainSite, failures: 1},
		"the puller mounts it":    {spec: []podOption{imageVolume(absent, v1.PullNever), image(absent, "")}, site: dataSite, failures: 1},
		"a claim may create it":   {spec: []podOption{hostPath("data", "/a", v1.HostPathDirectory), claim}, site: dataSite, failures: 2},
		"a link may lead to it":   {spec: []podOption{hostPath("data", "/a", v1.HostPathDirectory), hostPath("dir", "/ab", v1.HostPathDirectoryOrCreate)}, site: dataSite, failures: 2},
		"a file is not a socket":  {spec: []podOption{hostPath("data", "/f", v1.HostPathSocket), hostPath("file", "/f", v1.HostPathFileOrCreate)}, site: dataSite, failures: 1},
		"the creator is not used": {spec: []podOption{hostPath("data", "/a", v1.HostPathDirectory), hostPath("dir", "/a", v1.HostPathDirectoryOrCreate), unmountLast}, site: dataSite, failures: 1},
	} {
		t.Run(name, func(t *testing.T) {
			pod := newPod(tc.spec...)
			step, err, reason := cause.StepMount, errUnknown, api.ReasonHostPathUnavailable
			if _, hasImage := tc.site.Image(pod); hasImage {
				step, err, reason = cause.StepImage, errNeverPull, api.ReasonImageNotPresent
			}
			onNode(t, pod, func(n *node) {
				n.sync()
				if tc.failures == 0 {
					n.report(tc.site, step, err)
					n.report(tc.site, step, err)
					n.pass(time.Hour)
					n.report(tc.provider, step, nil)
				}
				// What is still missing after the provider's turn is missing indeed.
				for range max(1, tc.failures) {
					n.want("")
					n.report(tc.site, step, err)
				}
				n.want(reason)
			})
		})
	}
}

var driverVolume = mounts("store", v1.VolumeSource{CSI: &v1.CSIVolumeSource{Driver: "vault"}})

func TestASecretIsMissingOnlyOnceThePodsDriverHasHadItsTurn(t *testing.T) {
	for name, mount := range map[string]func(*node){
		"its mount is recorded":      func(n *node) { n.report(cause.Volume("store"), cause.StepMount, nil) },
		"it was mounted before that": func(n *node) { n.change(func() { n.mounted["store"] = true }) },
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(secretVolume("db"), driverVolume), func(n *node) {
				n.sync()
				n.report(dataSite, cause.StepMount, errUnknown)
				n.pass(time.Hour)
				n.want("")
				mount(n)
				n.report(dataSite, cause.StepMount, errUnknown)
				n.want(api.ReasonSecretNotFound)
			})
		})
	}
}

func unmountLast(pod *v1.Pod) {
	c := newest(pod)
	c.VolumeMounts = c.VolumeMounts[:len(c.VolumeMounts)-1]
}

func TestAnImageVolumeWaitsForItsContainersTurn(t *testing.T) {
	onNode(t, newPod(imageVolume("absent", v1.PullNever), then("init"), asInit), func(n *node) {
		n.sync()
		n.report(dataSite, cause.StepImage, errNeverPull)
		n.want("")
		n.sync("init")
		n.want(api.ReasonImageNotPresent)
	})
}
