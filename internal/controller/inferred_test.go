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
	w.pod.Status.Conditions, w.node.Status.DeclaredFeatures = []v1.PodCondition{{Type: v1.PodReadyToStartContainers, Status: v1.ConditionFalse}}, nil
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
	w.podEvents = []v1.Event{{
		InvolvedObject: v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: "team", Name: "pod", UID: "pod-uid"},
		Type:           v1.EventTypeWarning, Reason: reason, Message: message, LastTimestamp: metav1.NewTime(epoch.Add(at)), Count: 2,
	}}
	if reason != "FailedMount" {
		w.podEvents[0].InvolvedObject.FieldPath = "spec.containers{main}"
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

// The status can show an old error anew, and the events of failed pulls stop after five minutes.
func TestAPullIsSeenToFailAgainWithoutAnEvent(t *testing.T) {
	const asked = inferredWait + hiddenLag
	for name, shown := range map[string][]time.Duration{
		"once, much later":          {10 * time.Minute},
		"again within one back-off": {10 * time.Second, time.Minute, 2 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			w := stockWorld(t)
			show := func(at time.Duration) {
				for _, reason := range []string{"ErrImagePull", "ImagePullBackOff"} {
					if w.waiting(reason, absentImage); !w.jobFailed() {
						w.reconcile(at)
					}
				}
			}
			show(0)
			w.reconcile(asked)
			for _, after := range shown {
				show(asked + after)
			}
			w.wantUntouched()
			show(asked + 15*time.Minute)
			w.wantJobFailed()
		})
	}
}

func TestAFailureSoonAfterAGapProvesNothing(t *testing.T) {
	const back = 6 * time.Minute
	for name, gap := range map[string]func(*world){
		"the node was not Ready": func(w *world) { w.node.Status.Conditions[0].LastTransitionTime = metav1.NewTime(epoch.Add(back)) },
		"its Lease had a gap":    func(w *world) { w.leaseSince = epoch.Add(back) },
	} {
		t.Run(name, func(t *testing.T) {
			w := stockWorld(t)
			for at := time.Duration(0); at <= back+DefaultOutageSettle; at += 10 * time.Second {
				if w.cutOff = at >= inferredWait && at < back; at == back {
					gap(w)
					w.r.nodes.Delete("node")
				}
				stockFailures[api.ReasonSecretNotFound](w, at)
				w.reconcile(at)
				w.wantUntouched()
			}
			stockFailures[api.ReasonSecretNotFound](w, 9*time.Minute)
			w.reconcile(9 * time.Minute)
			w.wantJobFailed()
		})
	}
}

// Such is a kubelet without the gate PodStartupDeadline, or from before it was declared. No rule has to infer for it.
func TestAKubeletThatCannotBeAskedProvesByAnAttempt(t *testing.T) {
	w := stockWorld(t)
	w.policy.Rules, w.pod.Status.Conditions, w.node.Status.DeclaredFeatures = nil, failingPod().Status.Conditions, []string{"PodFailedToStartupCondition"}
	stockFailures[api.ReasonSecretNotFound](w, 50*time.Minute)
	if wait := w.reconcile(time.Hour); wait != eventRecheck {
		t.Errorf("waits %v, want %v", wait, eventRecheck)
	}
	w.wantUntouched()
	stockFailures[api.ReasonSecretNotFound](w, time.Hour+time.Second)
	w.reconcile(time.Hour + eventRecheck)
	w.wantDeleted()
}

const noClaim, noNode = `persistentvolumeclaim "data" not found`, "1 node(s) didn't match Pod's node affinity/selector"

func unschedulable(message string, more func(*world)) func(*world, time.Duration) {
	return func(w *world, _ time.Duration) {
		w.pod.Spec.NodeName, w.pod.Spec.NodeSelector, w.pod.Status.ContainerStatuses = "", map[string]string{"gpu": "yes"}, nil
		w.pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Message: "0/1 nodes are available: " + message}}
		more(w)
	}
}

func TestInferredCauses(t *testing.T) {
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
		"a node is coming": {unschedulable(noNode, func(w *world) {
			w.warn(0, "TriggeredScaleUp", "")
			w.podEvents[0].Type = v1.EventTypeNormal
		}), false},
		"a virtual node": {func(w *world, _ time.Duration) {
			w.pod.Spec.Containers[0].Image, w.node.Labels = "docker://app", map[string]string{"type": "virtual-kubelet"}
		}, false},
		"a reporting kubelet is silent": {func(w *world, at time.Duration) {
			w.node.Status.DeclaredFeatures = []string{"PodFailedToStartupCondition"}
			stockFailures[api.ReasonConfigMapNotFound](w, at)
		}, false},
		"a leftover True, while it pulls": {func(w *world, _ time.Duration) { w.pod.Status.Conditions = failingPod().Status.Conditions }, false},
		"a leftover True, borne out": {func(w *world, at time.Duration) {
			w.pod.Status.Conditions = failingPod().Status.Conditions
			stockFailures[api.ReasonSecretNotFound](w, at)
		}, true},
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
			for at := time.Duration(0); at < 10*time.Minute && !w.jobFailed(); at += time.Minute {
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
