package kubelet

import (
	"errors"
	"io/fs"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

var (
	withClaim      = mounts("data", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "disk"}})
	errClaimAbsent = errors.New(`error processing PVC ns/disk: failed to fetch PVC from API server: persistentvolumeclaims "disk" not found`)
	errUnbound     = errors.New(`error processing PVC ns/disk: PVC is not bound`)
	errAffinity    = typed.Mark(errUnknown, typed.NodeAffinity, startup.Subject{})
)

func (n *node) setClaim(phase v1.PersistentVolumeClaimPhase) {
	n.change(func() { n.claim = &v1.PersistentVolumeClaim{Status: v1.PersistentVolumeClaimStatus{Phase: phase}} })
}

// keepFailing reports the mount's error as often as the volume populator does.
func (n *node) keepFailing(err error, d time.Duration) {
	const period = 100 * time.Millisecond
	for range d / period {
		n.report(dataSite, startup.StepMount, err)
		n.pass(period)
	}
}

func TestOnlyTheAPIServerProvesAnObjectAbsent(t *testing.T) {
	for name, state := range map[string]func(*node){
		"it has come": func(n *node) { n.claim = &v1.PersistentVolumeClaim{} },
		"an outage":   func(n *node) { n.away = true },
		"a refusal":   func(n *node) { n.claimErr = apierrors.NewForbidden(v1.Resource("claims"), "disk", errUnknown) },
		"an unserved group": func(n *node) {
			n.claimErr = apierrors.NewGenericServerResponse(404, "get", schema.GroupResource{}, "disk", "", 0, true)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(withClaim), func(n *node) {
				n.edit(failAfter("0s"))
				n.sync()
				n.keepFailing(errClaimAbsent, time.Minute)
				n.want("")
			}, state)
		})
	}
}

func TestAnUnansweredQuestionIsAskedAgain(t *testing.T) {
	onNode(t, newPod(withClaim), func(n *node) {
		n.sync()
		n.report(dataSite, startup.StepMount, errClaimAbsent)
		n.change(func() { n.away = false })
		n.pass(idlePeriod)
		n.want(api.ReasonClaimNotFound)
	}, func(n *node) { n.away = true })
}

func TestAnAbsentClaimIsCheapAndClearsWithNoAttempt(t *testing.T) {
	onNode(t, newPod(withClaim), func(n *node) {
		n.sync()
		n.keepFailing(errClaimAbsent, time.Minute)
		n.want(api.ReasonClaimNotFound, `"disk"`)
		if got := get(n, &n.liveReads); got > int(time.Minute/askAgainAfter) {
			n.t.Errorf("%d requests in a minute", got)
		}

		n.change(func() { n.away = true })
		n.pass(time.Minute)
		n.want(api.ReasonClaimNotFound)
		n.change(func() { n.away = false })
		n.setClaim(v1.ClaimPending)
		n.pass(idlePeriod + askAgainAfter)
		n.want(api.ReasonResolved)
		n.wantRetries(1)

		n.keepFailing(errUnbound, time.Minute)
		n.want(api.ReasonResolved)
		n.setClaim(v1.ClaimLost)
		n.keepFailing(errUnbound, idlePeriod)
		n.want(api.ReasonClaimUnusable)
	}, func(n *node) { n.latency = time.Second / 4 })
}

func TestAFaultThatOnlyAttemptsShowDoesNotOutliveThem(t *testing.T) {
	for name, after := range map[string]func(*node){
		"they fail otherwise": func(n *node) { n.keepFailing(errUnknown, 3*100*time.Millisecond) },
		"one waits":           func(n *node) { n.pass(silence + idlePeriod) },
		"it was mounted": func(n *node) {
			n.change(func() { n.mounted["data"] = true })
			n.pass(idlePeriod)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(withClaim), func(n *node) {
				n.sync()
				for range 10 {
					n.report(dataSite, startup.StepMount, errUnknown)
					n.report(dataSite, startup.StepMount, errAffinity)
					n.pass(2 * time.Minute)
					n.want(api.ReasonClaimUnusable)
				}
				n.wantSteady(0)
				after(n)
				n.want(api.ReasonResolved)
			})
		})
	}
}

func TestAPathThatCannotBeMade(t *testing.T) {
	errReadOnly := &fs.PathError{Op: "mkdir", Path: "/opt/a", Err: syscall.EROFS}
	onNode(t, newPod(hostPath("data", "/opt/a", v1.HostPathDirectoryOrCreate)), func(n *node) {
		n.edit(failAfter("1m"))
		n.sync()
		n.report(dataSite, startup.StepMount, &fs.PathError{Op: "mkdir", Path: "/opt/a", Err: syscall.ENOSPC})
		n.want("")
		n.report(dataSite, startup.StepMount, errReadOnly)
		n.want(api.ReasonHostPathUnavailable, "cannot be created")
		// The disk may be writable by now, which only an attempt shows.
		n.pass(time.Minute + time.Second)
		n.wantFailed(false)
		n.create("/opt/a", fs.ModeDir)
		n.pass(hostPathPeriod)
		n.want(api.ReasonResolved)
	})
}

func TestASubPathIsBlamedWhenItRepeatsAndNobodyCanWriteIt(t *testing.T) {
	errSubPath := typed.MarkSubPath(errUnknown, v1.VolumeMount{Name: "data", SubPath: "a"}, syscall.EROFS)
	sharesIt := func(pod *v1.Pod) { newest(pod).VolumeMounts = pod.Spec.Containers[0].VolumeMounts }
	subPath := func(pod *v1.Pod) { newest(pod).VolumeMounts[0].SubPath = "a" }
	onNode(t, newPod(withClaim, subPath), func(n *node) {
		n.sync()
		n.report(mainSite, startup.StepConfig, errSubPath)
		n.want("")
		n.report(mainSite, startup.StepConfig, errSubPath)
		n.want(api.ReasonInvalidSubPath)
	})
	onNode(t, newPod(withClaim, subPath, then("other"), sharesIt), func(n *node) {
		n.sync()
		for range 3 {
			n.report(mainSite, startup.StepConfig, errSubPath)
		}
		n.want("")
		// Two containers that wait for each other start no more than one does.
		for range 2 {
			n.report(startup.ContainerSite("other"), startup.StepConfig, errSubPath)
		}
		n.want(api.ReasonInvalidSubPath, `"other"`)
	})
}

func TestARestartWaitsBrieflyForAnAttempt(t *testing.T) {
	for name, recurs := range map[string]bool{"it recurs": true, "mended meanwhile": false} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(withClaim), func(n *node) {
				n.edit(failAfter("1h"))
				n.sync()
				n.report(dataSite, startup.StepMount, errClaimAbsent)
				n.restart(func() { time.Sleep(2 * time.Hour) })
				n.sync()
				n.pass(inheritedLimit - time.Second)
				n.want(api.ReasonClaimNotFound)
				n.wantFailed(false)
				if recurs {
					n.report(dataSite, startup.StepMount, errClaimAbsent)
					n.wantSteady(0)
				} else {
					n.pass(idlePeriod)
					n.want(api.ReasonResolved)
				}
				n.wantFailed(recurs)
			})
		})
	}
}

// The pod worker is in a sibling's pull all along, so no attempt comes.
func TestNoFaultOutlivesItsFixWhileTheWorkerIsBusy(t *testing.T) {
	binary := func(n *node) {
		n.setSecret("db", "k")
		n.change(func() { n.live.secrets["db"].Data["k"] = []byte{0xff} })
	}
	large := func(n *node) {
		n.setSecret("db", "k")
		n.change(func() { n.live.secrets["db"].Data["k"] = make([]byte, 1<<20) })
	}
	mendSecret := func(n *node) { n.setSecret("db", "k", "other") }
	for name, tc := range map[string]struct {
		spec        podOption
		spoil, mend func(*node)
		text        string
	}{
		"a value that is not text":  {reads("db"), binary, mendSecret, "grpc: error while marshaling: string field contains invalid UTF-8"},
		"a value that is too large": {reads("db"), large, mendSecret, "trying to send message larger than max (20 vs. 10)"},
		"a half-written profile": {seccompProfile, func(n *node) { n.create("/seccomp/p.json", 0) },
			func(n *node) { n.change(func() { n.disk["seccomp/p.json"] = &fstest.MapFile{Data: []byte("{}")} }) }, `decoding seccomp profile failed "p.json"`},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(tc.spec, then("side")), func(n *node) {
				tc.spoil(n)
				n.sync()
				n.report(mainSite, startup.StepCreate, errors.New(tc.text))
				n.pass(time.Hour)
				if !n.verdict().IsTrue() {
					n.t.Fatal("the fault did not hold")
				}
				tc.mend(n)
				n.pass(idlePeriod)
				n.want(api.ReasonResolved)
			})
		})
	}
}

func TestAFaultWhoseFixNothingShowsEndsWhenAttemptsStop(t *testing.T) {
	onNode(t, newPod(then("side")), func(n *node) {
		n.sync()
		n.report(mainSite, startup.StepCreate, errors.New("spec opts: apparmor is not supported"))
		n.pass(silence - time.Second)
		n.want(api.ReasonUnsupportedOnNode)
		n.pass(idlePeriod + time.Second)
		n.want(api.ReasonResolved)
	})
}

func TestAValueThatWasMendedUnseenEndsNoPod(t *testing.T) {
	onNode(t, newPod(reads("db"), failAfter("1m")), func(n *node) {
		n.setSecret("db", "k")
		n.change(func() { n.live.secrets["db"].Data["k"] = []byte{0xff} })
		n.sync()
		n.setLagging(true)
		n.setSecret("db", "k", "other")
		for range 600 {
			n.report(mainSite, startup.StepCreate, errors.New("grpc: error while marshaling: string field contains invalid UTF-8"))
			n.pass(time.Second)
		}
		n.want(api.ReasonInvalidEnvironment)
		n.wantFailed(false)
	})
}
