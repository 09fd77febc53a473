package kubelet

import (
	"errors"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func TestWhatThePodProvides(t *testing.T) {
	const absent = "absent:1"
	claim := mounts("claim", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{}})
	for name, tc := range map[string]struct {
		spec []podOption
		site startup.Site
		// provider has its turn after the first failure. If there is none, the verdict comes after that many failures.
		provider startup.Site
		failures int
	}{
		"a sibling pulls":        {spec: []podOption{image(absent, v1.PullNever), then("side"), image("docker.io/library/"+absent, "")}, site: mainSite, provider: sideSite},
		"a sibling pulls a tag":  {spec: []podOption{image("absent@sha256:"+strings.Repeat("0", 64), v1.PullNever), then("side"), image(absent, "")}, site: mainSite, provider: sideSite},
		"a volume pulls":         {spec: []podOption{image(absent, v1.PullNever), imageVolume(absent, v1.PullAlways)}, site: mainSite, provider: dataSite},
		"a sibling, for a mount": {spec: []podOption{imageVolume(absent, v1.PullNever), then("side"), image(absent, "")}, site: dataSite, provider: sideSite},
		"the file's directory": {spec: []podOption{hostPath("data", "/a/f", v1.HostPathFileOrCreate), hostPath("dir", "/a/", v1.HostPathDirectoryOrCreate)},
			site: dataSite, provider: startup.VolumeSite("dir")},
		"a directory above": {spec: []podOption{hostPath("data", "/a", v1.HostPathDirectory), hostPath("dir", "/a/b/c", v1.HostPathDirectoryOrCreate)},
			site: dataSite, provider: startup.VolumeSite("dir")},
		"the same file": {spec: []podOption{hostPath("data", "/f", v1.HostPathFile), hostPath("file", "/f", v1.HostPathFileOrCreate)},
			site: dataSite, provider: startup.VolumeSite("file")},

		"another repository":      {spec: []podOption{image(absent, v1.PullNever), then("side"), image("other:1", "")}, site: mainSite, failures: 1},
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
			step, err, reason := startup.StepMount, errUnknown, api.ReasonHostPathUnavailable
			if _, _, hasImage := tc.site.Image(startup.Index(pod)); hasImage {
				step, err, reason = startup.StepImage, errNeverPull, api.ReasonImageNotPresent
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
		"its mount is recorded":      func(n *node) { n.report(startup.VolumeSite("store"), startup.StepMount, nil) },
		"it was mounted before that": func(n *node) { n.change(func() { n.mounted["store"] = true }) },
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(secretVolume("db"), driverVolume), func(n *node) {
				n.sync()
				n.report(dataSite, startup.StepMount, errUnknown)
				n.pass(time.Hour)
				n.want("")
				mount(n)
				n.report(dataSite, startup.StepMount, errUnknown)
				n.pass(driverSyncsWithin - time.Second)
				n.report(dataSite, startup.StepMount, errUnknown)
				n.want("")
				n.pass(2 * time.Second)
				n.report(dataSite, startup.StepMount, errUnknown)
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
		n.report(dataSite, startup.StepImage, errNeverPull)
		n.want("")
		n.sync("init")
		n.want(api.ReasonImageNotPresent)
	})
}

func TestWhatAContainerAtWorkMayProvide(t *testing.T) {
	const scratch = "scratch"
	envFile := func(pod *v1.Pod) {
		mounts(scratch, v1.VolumeSource{EmptyDir: &v1.EmptyDirVolumeSource{}})(pod)
		newest(pod).Env = []v1.EnvVar{{Name: "dir", ValueFrom: &v1.EnvVarSource{FileKeyRef: &v1.FileKeySelector{VolumeName: scratch, Path: "env", Key: "k"}}}}
		newest(pod).VolumeMounts[0].SubPathExpr = "$(dir)"
	}
	writesScratch := func(pod *v1.Pod) { newest(pod).VolumeMounts = []v1.VolumeMount{{Name: scratch}} }
	for name, tc := range map[string]struct {
		lack
		provides podOption
	}{
		"a profile":                     {lacks["seccomp profile"], hostPath("node", "/var/lib/kubelet", "")},
		"an image, through the socket":  {lacks["absent image"], hostPath("node", "/run/containerd/containerd.sock", v1.HostPathSocket)},
		"a newer image":                 {lacks["no command"], image("busybox", v1.PullAlways)},
		"a variable, through its file":  {lack{envFile, api.ReasonInvalidSubPath, mainSite, startup.StepConfig, errUnknown, nil}, writesScratch},
		"a Secret for another's driver": {lack{mounts("data", v1.VolumeSource{CSI: &v1.CSIVolumeSource{}}), api.ReasonSecretNotFound, dataSite, startup.StepMount, errors.New(`couldn't get secret ns/db err: secrets "db" not found`), nil}, driverVolume},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(tc.spec, then("side")), tc.stick)
			onNode(t, newPod(tc.spec, then("side"), tc.provides), func(n *node) {
				n.sync()
				n.report(tc.site, tc.step, tc.err)
				n.report(tc.site, tc.step, tc.err)
				n.want("")
			})
		})
	}
}
