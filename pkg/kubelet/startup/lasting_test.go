package startup

import (
	"context"
	"errors"
	"io/fs"
	"syscall"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

type apiClaims struct {
	corev1client.PersistentVolumeClaimInterface
	node *node
}

func (s apiServer) PersistentVolumeClaims(string) corev1client.PersistentVolumeClaimInterface {
	return apiClaims{node: s.node}
}

func (c apiClaims) Get(_ context.Context, name string, _ metav1.GetOptions) (*v1.PersistentVolumeClaim, error) {
	time.Sleep(get(c.node, &c.node.latency))
	return readLive(c.node, func() (*v1.PersistentVolumeClaim, error) {
		if c.node.claim == nil && c.node.claimErr == nil {
			return nil, apierrors.NewNotFound(v1.Resource("persistentvolumeclaims"), name)
		}
		return c.node.claim, c.node.claimErr
	})
}

var (
	withClaim      = mounts("data", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "disk"}})
	errClaimAbsent = errors.New(`error processing PVC ns/disk: failed to fetch PVC from API server: persistentvolumeclaims "disk" not found`)
	errUnbound     = errors.New(`error processing PVC ns/disk: PVC is not bound`)
	errAffinity    = cause.NodeAffinity.Wrap(errUnknown)
)

func (n *node) setClaim(phase v1.PersistentVolumeClaimPhase) {
	n.change(func() { n.claim = &v1.PersistentVolumeClaim{Status: v1.PersistentVolumeClaimStatus{Phase: phase}} })
}

// keepFailing reports the mount's error as often as the volume populator does.
func (n *node) keepFailing(err error, d time.Duration) {
	const period = 100 * time.Millisecond
	for range d / period {
		n.report(dataSite, cause.StepMount, err)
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
				n.edit(failAfter("0s")) //series:ours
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
		n.report(dataSite, cause.StepMount, errClaimAbsent)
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
		n.wantRetries(1) //series:retry

		n.keepFailing(errUnbound, time.Minute)
		n.want(api.ReasonResolved)
		n.setClaim(v1.ClaimLost)
		n.keepFailing(errUnbound, idlePeriod)
		n.want(api.ReasonClaimUnusable)
	}, func(n *node) { n.latency = time.Second / 4 })
}

func TestAFaultThatOnlyAttemptsShowDoesNotOutliveThem(t *testing.T) {
	for name, after := range map[string]func(*node){
		"they fail otherwise": func(n *node) { n.keepFailing(errUnknown, maxOthers*100*time.Millisecond) },
		"one waits":           func(n *node) { n.pass(mountSilence + idlePeriod) },
		"it was mounted": func(n *node) {
			n.change(func() { n.mounted["data"] = true })
			n.pass(idlePeriod)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(withClaim), func(n *node) {
				n.sync()
				for range 10 {
					n.report(dataSite, cause.StepMount, errUnknown)
					n.report(dataSite, cause.StepMount, errAffinity)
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
		n.edit(failAfter("1m")) //series:ours
		n.sync()
		n.report(dataSite, cause.StepMount, &fs.PathError{Op: "mkdir", Path: "/opt/a", Err: syscall.ENOSPC})
		n.want("")
		n.report(dataSite, cause.StepMount, errReadOnly)
		n.want(api.ReasonHostPathUnavailable, "cannot be created")
		// The disk may be writable by now, which only an attempt shows.
		n.pass(time.Minute + time.Second)
		n.wantFailed(false) //series:ours
		n.create("/opt/a", fs.ModeDir)
		n.pass(hostPathPeriod)
		n.want(api.ReasonResolved)
	})
}

func TestASubPathIsBlamedWhenItRepeatsAndNobodyCanWriteIt(t *testing.T) {
	errSubPath := cause.SubPathFailed(errUnknown, v1.VolumeMount{Name: "data", SubPath: "a"}, syscall.EROFS)
	sharesIt := func(pod *v1.Pod) { newest(pod).VolumeMounts = pod.Spec.Containers[0].VolumeMounts }
	onNode(t, newPod(withClaim), func(n *node) {
		n.sync()
		n.report(mainSite, cause.StepConfig, errSubPath)
		n.want("")
		n.report(mainSite, cause.StepConfig, errSubPath)
		n.want(api.ReasonInvalidSubPath)
	})
	onNode(t, newPod(withClaim, then("other"), sharesIt), func(n *node) {
		n.sync()
		for range 3 {
			n.report(mainSite, cause.StepConfig, errSubPath)
		}
		n.want("")
		// Two containers that wait for each other start no more than one does.
		for range 2 {
			n.report(cause.Container("other"), cause.StepConfig, errSubPath)
		}
		n.want(api.ReasonInvalidSubPath, `"other"`)
	})
}

func TestARestartWaitsBrieflyForAnAttempt(t *testing.T) {
	for name, recurs := range map[string]bool{"it recurs": true, "mended meanwhile": false} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(withClaim), func(n *node) {
				n.edit(failAfter("1h")) //series:ours
				n.sync()
				n.report(dataSite, cause.StepMount, errClaimAbsent)
				n.restart(func() { time.Sleep(2 * time.Hour) })
				n.sync()
				n.pass(recurWithin - time.Second)
				n.want(api.ReasonClaimNotFound)
				n.wantFailed(false) //series:ours
				if recurs {
					n.report(dataSite, cause.StepMount, errClaimAbsent)
					n.wantSteady(0)
				} else {
					n.pass(idlePeriod)
					n.want(api.ReasonResolved)
				}
				n.wantFailed(recurs) //series:ours
			})
		})
	}
}
