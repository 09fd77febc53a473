package controller

import (
	"fmt"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// takesEachSlot has the kubelet send that event, and no other, at each later attempt.
func takesEachSlot(eventType, reason, message string) state {
	return func(w *world, pod *v1.Pod) {
		event := newEvent(pod, reason, message)
		event.Name, event.Type, event.Count = event.Name+".again", eventType, 25
		w.keepsFailing(event)
	}
}

func TestAnyEventOfASyncProvesAnErrorInTheStatus(t *testing.T) {
	lacksDBInEnv := waiting("stock", "CreateContainerConfigError", `secret "db" not found`)
	for name, event := range map[string]state{
		"Pulled, before v1.32": takesEachSlot(v1.EventTypeNormal, "Pulled", "Container image already present on machine"),
		"a warning about DNS":  takesEachSlot(v1.EventTypeWarning, "DNSConfigForming", "Nameserver limits were exceeded"),
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause, func(w *world) {
				job := w.addJob("job")
				w.addPod(job, lacksDBInEnv, event)
				w.wantFailedAfter(wait5m, job, api.ReasonSecretNotFound)
			})
		})
		// The events come 366 s and 488 s after the first. The status shows what the first of those syncs did only at the next.
		t.Run(name+", and the container then starts", func(t *testing.T) {
			inWorld(t, anyCause, func(w *world) {
				pod := w.addPod(w.addJob("job"), lacksDBInEnv, event)
				w.pass(3*attemptPeriod + 16*time.Second)
				w.set(pod, running)
				w.wantSpared()
			})
		})
	}
}

func TestAnotherVolumesErrorProvesAPodStuckOnlyUnderTheSameRule(t *testing.T) {
	for rules, ends := range map[string]bool{anyCause: true, naming(api.ReasonSecretNotFound): false} {
		inWorld(t, rules, func(w *world) {
			job := w.addJob("job")
			w.addPod(job, failsMount("stock", "db"), edit(func(pod *v1.Pod) {
				pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: "settings", VolumeSource: v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{}}})
			}), takesEachSlot(v1.EventTypeWarning, "FailedMount", `MountVolume.SetUp failed for volume "settings" : configmap "settings" not found`))
			if !ends {
				w.wantSpared()
				return
			}
			if w.pass(wait5m + 2*attemptPeriod); !w.hasFailed(job) || len(w.told(api.EventActionPending)) != 1 {
				t.Errorf("want the Job failed after one warning:\n%s", w.log())
			}
		})
	}
}

// The Secret is fixed, and neither pod has tried it again. Only one of their nodes lacks the path.
func TestAnErrorOfOneNodeProvesNothingOfThePodOnAnother(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job", parallel(2))
		w.fix(w.addPod(job, failsMount("other", "db"), takesEachSlot(v1.EventTypeWarning, "FailedMount", "a slow disk")))
		w.addPod(job, failsMount("stock", "db"), edit(func(pod *v1.Pod) {
			path := &v1.HostPathVolumeSource{Path: "/srv", Type: new(v1.HostPathDirectory)}
			pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: "data", VolumeSource: v1.VolumeSource{HostPath: path}})
		}), takesEachSlot(v1.EventTypeWarning, "FailedMount", `MountVolume.SetUp failed for volume "data" : hostPath type check failed: /srv is not a directory`))
		w.wantSpared()
	})
}

// showPull has an older kubelet's status turn to a pull's error after that time, and then back to a back-off that names no error.
func (w *world) showPull(pod *v1.Pod, after time.Duration, answer string) {
	w.pass(after)
	w.set(pod, waiting("stock", "ErrImagePull", answer))
	w.pass(10 * time.Second)
	w.set(pod, waiting("stock", "ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q", appImage)))
}

func TestTheStatusShowsAPullWhoseEventIsDropped(t *testing.T) {
	inWorld(t, anyCause+registries, func(w *world) {
		job, pod := w.addPull(appImage, absentImage)
		w.fix(pod)
		w.showPull(pod, wait5m-10*time.Second, absentImage)
		// No back-off is this short any more, so it is the old error.
		w.showPull(pod, 90*time.Second, absentImage)
		w.pass(4 * time.Minute)
		w.wantUntouched()
		if w.showPull(pod, 0, absentImage); !w.hasFailed(job) {
			t.Errorf("the Job was not failed:\n%s", w.log())
		}
	})
}

func TestAPullsAnswerOutlastsItsEvents(t *testing.T) {
	inWorld(t, "[{match: {reasons: [PullSecretNotFound], inferred: true}, wait: 2h, action: FailJob}]"+registries, func(w *world) {
		job, pod := w.addPull(appImage, deniedImage)
		w.fix(pod)
		listsAnAbsentPullSecret(w, pod)
		w.pass(time.Minute)
		for _, event := range all[*v1.Event](w.apiServer) {
			if event.InvolvedObject.Kind == "Pod" {
				w.remove(event)
			}
		}
		for range 25 {
			w.showPull(pod, wait5m, deniedImage)
		}
		if !w.hasFailed(job) || len(w.told(api.EventActionPending)) != 1 {
			t.Errorf("want the Job failed after one warning:\n%s", w.log())
		}
	})
}

func TestAnOldAnswerDoesNotOutlastANewOne(t *testing.T) {
	inWorld(t, anyCause+registries, func(w *world) {
		_, pod := w.addPull(appImage, absentImage)
		w.fix(pod)
		for range 5 {
			w.showPull(pod, wait5m, "503 Service Unavailable")
		}
		if w.wantUntouched(); len(w.told(api.EventActionPending)) != 1 {
			t.Errorf("the owner was warned again: %q", w.told(api.EventActionPending))
		}
	})
}
