package controller

import (
	"math/rand/v2"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	inferredWait = 5 * time.Minute
	absentImage  = `failed to resolve reference "app:1": app:1: not found`
)

// stockWorld has a pod with no condition, and a rule for all that can be inferred.
func stockWorld(t *testing.T) *world {
	w := newWorld(t)
	w.load("[{action: FailJob, wait: 5m, match: {inferred: true}}]")
	w.pod.Status.Conditions = nil
	w.pod.Spec.Containers = []v1.Container{{Name: "main", Image: "app:1"}}
	w.pod.Spec.Volumes = []v1.Volume{
		{Name: "tls", VolumeSource: v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "db", Items: []v1.KeyToPath{{Key: "crt", Path: "crt"}}}}},
		{Name: "data", VolumeSource: v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}},
	}
	w.waiting("ContainerCreating", "")
	return w
}

func (w *world) waiting(reason, message string) {
	w.pod.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason, Message: message}}}}
}

// warn replaces the pod's one event.
func (w *world) warn(at time.Duration, reason, message string) {
	w.warnings = []v1.Event{{
		InvolvedObject: v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: "team", Name: "pod", UID: "pod-uid"},
		Type:           v1.EventTypeWarning, Reason: reason, Message: message, LastTimestamp: metav1.NewTime(epoch.Add(at)), Count: 2,
	}}
	if reason != "FailedMount" {
		w.warnings[0].InvolvedObject.FieldPath = "spec.containers{main}"
	}
}

// stockFailures have the pod fail once more at that time, as a stock kubelet shows it.
var stockFailures = map[api.Reason]func(*world, time.Duration){
	api.ReasonSecretNotFound: func(w *world, at time.Duration) {
		w.warn(at, "FailedMount", `MountVolume.SetUp failed for volume "tls" : secret "db" not found`)
	},
	api.ReasonSecretKeyNotFound: func(w *world, at time.Duration) {
		w.warn(at, "FailedMount", `MountVolume.SetUp failed for volume "tls" : references non-existent secret key: crt`)
	},
	api.ReasonConfigMapNotFound: func(w *world, at time.Duration) {
		w.waiting("CreateContainerConfigError", `configmap "settings" not found`)
		w.warn(at, "Failed", `Error: configmap "settings" not found`)
	},
	api.ReasonImageNotPresent: func(w *world, at time.Duration) {
		const message = `Container image "app:1" is not present with pull policy of Never`
		w.waiting("ErrImageNeverPull", message)
		w.warn(at, "ErrImageNeverPull", message)
	},
	api.ReasonImageUnavailable: func(w *world, at time.Duration) {
		w.waiting("ImagePullBackOff", `Back-off pulling image "app:1"`)
		w.warn(at, "Failed", `Failed to pull image "app:1": `+absentImage)
	},
}

// The node tries at random times, by a clock that may be ahead, and shows its last error for good once the cause is mended.
func TestAnInferredCauseActsOnlyOnAFailureAfterTheWait(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for reason, fail := range stockFailures {
		for range 20 {
			w, ahead := stockWorld(t), pick(r, 0, 0, 90*time.Second)
			mended := pick(r, time.Hour, time.Duration(1+r.IntN(300))*time.Second)
			for at, next := time.Duration(0), time.Duration(0); at < 10*time.Minute && !w.jobFailed(); at += 5 * time.Second {
				if at >= next && at < mended {
					fail(w, at+ahead)
					next = at + time.Duration(1+r.IntN(120))*time.Second
				}
				if w.reconcile(at); at <= inferredWait {
					w.wantUntouched()
				}
			}
			if mended <= inferredWait {
				w.wantUntouched()
			} else if w.wantJobFailed(); w.job.Annotations[api.ReasonAnnotation] != string(reason) || w.job.Annotations[api.InferredAnnotation] != "true" {
				t.Fatalf("%s is recorded as %v", reason, w.job.Annotations)
			}
		}
	}
}

func TestAPullIsSeenToFailAgainWithoutAnEvent(t *testing.T) {
	w := stockWorld(t)
	step := func(at time.Duration, reason string) {
		w.waiting(reason, absentImage)
		w.reconcile(at)
	}
	step(0, "ErrImagePull")
	step(inferredWait, "ImagePullBackOff")
	// This pull may have failed before the wait was over.
	step(inferredWait+10*time.Second, "ErrImagePull")
	step(inferredWait+time.Minute, "ErrImagePull")
	step(inferredWait+2*time.Minute, "ImagePullBackOff")
	w.wantUntouched()
	step(2*inferredWait, "ErrImagePull")
	w.wantJobFailed()
}

func TestAFailureRightAfterAnOutageProvesNothing(t *testing.T) {
	w, fail := stockWorld(t), stockFailures[api.ReasonSecretNotFound]
	for _, at := range []time.Duration{0, inferredWait} {
		fail(w, at)
		w.reconcile(at)
	}
	w.node.Status.Conditions[0].LastTransitionTime = metav1.NewTime(epoch.Add(6 * time.Minute))
	settled := 6*time.Minute + DefaultOutageSettle
	fail(w, settled-time.Second)
	w.reconcile(settled - time.Second)
	w.reconcile(settled)
	w.wantUntouched()
	fail(w, settled+time.Minute)
	w.reconcile(settled + time.Minute)
	w.wantJobFailed()
}

func TestInferredCauses(t *testing.T) {
	unschedulable := func(message string, more func(*world)) func(*world, time.Duration) {
		return func(w *world, _ time.Duration) {
			w.pod.Spec.NodeName, w.pod.Spec.NodeSelector, w.pod.Status.ContainerStatuses = "", map[string]string{"gpu": "yes"}, nil
			w.pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Message: "0/1 nodes are available: " + message}}
			more(w)
		}
	}
	const noClaim, noNode = `persistentvolumeclaim "data" not found`, "1 node(s) didn't match Pod's node affinity/selector"
	tests := map[string]struct {
		show  func(*world, time.Duration)
		fails bool
	}{
		"absent claim":        {unschedulable(noClaim, func(*world) {}), true},
		"the claim has come":  {unschedulable(noClaim, func(w *world) { w.hasClaim = true }), false},
		"no such node":        {unschedulable(noNode, func(*world) {}), true},
		"the node has come":   {unschedulable(noNode, func(w *world) { w.node.Labels = map[string]string{"gpu": "yes"} }), false},
		"the cluster is full": {unschedulable("1 Insufficient cpu", func(*world) {}), false},
		"bad image name":      {func(w *world, _ time.Duration) { w.pod.Spec.Containers[0].Image = "APP" }, true},
		"the name was mended": {func(w *world, _ time.Duration) { w.waiting("InvalidImageName", `couldn't parse image name "APP"`) }, false},
		"the registry is down": {func(w *world, at time.Duration) {
			w.waiting("ErrImagePull", "503 Service Unavailable")
			w.warn(at, "Failed", `Failed to pull image "app:1": 503 Service Unavailable`)
		}, false},
		"a passing API fault": {func(w *world, at time.Duration) {
			w.warn(at, "FailedMount", `MountVolume.SetUp failed for volume "tls" : failed to sync secret cache: timed out waiting for the condition`)
		}, false},
		"no rule opts in": {func(w *world, at time.Duration) {
			w.policy.Rules[0].Inferred = false
			stockFailures[api.ReasonSecretNotFound](w, at)
		}, false},
		"edited all the time": {func(w *world, at time.Duration) {
			w.pod.Generation++
			w.pod.Status.ObservedGeneration++
			stockFailures[api.ReasonImageUnavailable](w, at)
		}, false},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			w := stockWorld(t)
			for at := time.Duration(0); at < 10*time.Minute; at += time.Minute {
				tt.show(w, at)
				w.reconcile(at)
			}
			if tt.fails {
				w.wantJobFailed()
			} else {
				w.wantUntouched()
			}
		})
	}
}
