package kubelet

import (
	"errors"
	"io/fs"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// lack is one kind of fault, at "main" or "data".
type lack struct {
	spec   podOption
	reason api.Reason
	site   startup.Site
	step   startup.Step
	err    error
	// mend is nil if only an attempt can show the fix.
	mend func(*node)
}

func (l lack) stick(n *node) {
	n.t.Helper()
	n.sync()
	n.report(l.site, l.step, l.err)
	n.want(l.reason)
}

// onEveryLack runs the test on a pod that has just got each kind of fault.
func onEveryLack(t *testing.T, test func(*node, lack), options ...podOption) {
	t.Helper()
	for name, tc := range lacks {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(append(options, tc.spec)...), func(n *node) {
				tc.stick(n)
				test(n, tc)
			})
		})
	}
}

var (
	errNeverPull = errors.New("ErrImageNeverPull")
	newImage     = func(name string) func(*node) {
		return func(n *node) { n.change(func() { n.images[name] = "2" }) }
	}

	lacks = map[string]lack{
		"image name":    {image("BAD", ""), api.ReasonInvalidImageName, mainSite, startup.StepImage, errUnknown, func(n *node) { n.setImage(0, "busybox") }},
		"env Secret":    {reads("db"), api.ReasonSecretNotFound, mainSite, startup.StepConfig, errUnknown, func(n *node) { n.setSecret("db", "k") }},
		"volume Secret": {secretVolume("db"), api.ReasonSecretNotFound, dataSite, startup.StepMount, errUnknown, func(n *node) { n.setSecret("db") }},
		"host path": {hostPath("data", "/srv/an image ", v1.HostPathDirectory), api.ReasonHostPathUnavailable, dataSite, startup.StepMount, errUnknown,
			func(n *node) { n.create("/srv/an image ", fs.ModeDir) }},
		"subPathExpr, annotation": {subPathFromAnnotation("dir"), api.ReasonInvalidSubPath, mainSite, startup.StepConfig,
			undefinedVariable(v1.VolumeMount{Name: "scratch", SubPathExpr: "$(dir)"}), func(n *node) { n.annotate("dir", "a") }},
		"subPathExpr, Secret": {subPathFromSecret("db"), api.ReasonInvalidSubPath, mainSite, startup.StepConfig,
			undefinedVariable(v1.VolumeMount{Name: "scratch", SubPathExpr: "$(db)"}), func(n *node) { n.setSecret("db", "k") }},
		"absent image":        {image("absent", v1.PullNever), api.ReasonImageNotPresent, mainSite, startup.StepImage, errNeverPull, newImage("absent")},
		"absent volume image": {imageVolume("absent", v1.PullNever), api.ReasonImageNotPresent, dataSite, startup.StepImage, errNeverPull, newImage("absent")},
		"no command":          {image("busybox", ""), api.ReasonNoCommandSpecified, mainSite, startup.StepCreate, errNoCommand, newImage("busybox")},
		"root image": {func(pod *v1.Pod) { newest(pod).SecurityContext = &v1.SecurityContext{RunAsNonRoot: new(true)} },
			api.ReasonInvalidSecurityContext, mainSite, startup.StepConfig, typed.MarkRunAsNonRoot(errUnknown, new(int64), ""), newImage("busybox")},
		"seccomp profile": {seccompProfile, api.ReasonSeccompProfileNotFound, mainSite, startup.StepCreate,
			errors.New(`cannot load seccomp profile "/seccomp/p.json": no such file or directory`), func(n *node) { n.create("/seccomp/p.json", 0) }},
		"no command, always pulled": {image("busybox", v1.PullAlways), api.ReasonNoCommandSpecified, mainSite, startup.StepCreate, errNoCommand, nil},
		"runtime handler": {func(pod *v1.Pod) { pod.Spec.RuntimeClassName = new("gvisor") }, api.ReasonRuntimeHandlerNotFound, startup.Site{}, startup.StepSandbox,
			errors.New(`no runtime for "runsc" is configured`), nil},
		"volume mode": {mounts("data", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{}}), api.ReasonVolumeModeMismatch,
			dataSite, startup.StepMount, typed.Mark(errUnknown, typed.BlockAsMount, startup.Subject{}), nil},
	}
)
