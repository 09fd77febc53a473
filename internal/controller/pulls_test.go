package controller

import (
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const appImage = "registry.example.com/team/app:1"

// addPull stores a Job whose one pod gets that answer for an image of its own.
func (w *world) addPull(image, answer string) (*batchv1.Job, *v1.Pod) {
	job := w.addJob(fmt.Sprint("job-", len(all[*batchv1.Job](w.apiServer))), func(job *batchv1.Job) { job.Spec.Template.Spec.Containers[0].Image = image })
	return job, w.addPod(job, failsPull(answer))
}

func TestAnImageThatANodeHasIsNotAbsent(t *testing.T) {
	for name, tt := range map[string]struct {
		onNode, answer string
		ends           bool
	}{
		"that very image":            {appImage, absentImage, false},
		"another tag":                {appImage + "0", absentImage, true},
		"another tenant's, by login": {appImage, deniedImage, true},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause+registries, func(w *world) {
				update(w.apiServer, newNode("other"), func(n *v1.Node) {
					n.Status.Images = []v1.ContainerImage{{Names: []string{"other@sha256:ab", tt.onNode}}}
				})
				if job, _ := w.addPull(appImage, tt.answer); tt.ends {
					w.wantFailedAfter(wait5m, job, api.ReasonImageUnavailable)
					return
				}
				w.wantSpared()
				w.wantNeverWarned()
			})
		})
	}
}

func TestAnAbsentImageEndsNothingIfTheNodesCannotBeListed(t *testing.T) {
	inWorld(t, anyCause+registries, func(w *world) {
		w.refuse("list nodes")
		w.addPull(appImage, absentImage)
		w.wantSpared()
	})
}

func TestImagesThatBeginToFailTogetherAreAnOutage(t *testing.T) {
	const elsewhere, sibling = "other.example.com/app:", "registry.example.com/other-team/app:"
	for name, tt := range map[string]struct {
		// Two more pods fail first, with images that begin in this way, and that long before.
		images, answer string
		before         time.Duration
		ends           bool
	}{
		"with the same answer":  {sibling, absentImage, time.Minute, false},
		"with an outage's":      {sibling, "503 Service Unavailable", time.Minute, false},
		"with another answer":   {sibling, deniedImage, time.Minute, true},
		"from another registry": {elsewhere, absentImage, time.Minute, true},
		"long before":           {sibling, absentImage, 11 * time.Minute, true},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause+registries, func(w *world) {
				w.addPull(tt.images+"2", tt.answer)
				w.addPull(tt.images+"3", tt.answer)
				w.pass(tt.before)
				if job, _ := w.addPull(appImage, absentImage); tt.ends {
					w.wantFailedAfter(wait5m, job, api.ReasonImageUnavailable)
					return
				}
				w.wantSpared()
			})
		})
	}
}

func TestManyJobsWithOneTypoAreNoOutage(t *testing.T) {
	inWorld(t, anyCause+registries, func(w *world) {
		for range 5 {
			w.addPull(appImage, absentImage)
		}
		job, _ := w.addPull(appImage, absentImage)
		w.wantFailedAfter(wait5m, job, api.ReasonImageUnavailable)
	})
}

func TestAWarningIsTakenBackWhenOtherImagesBeginToFail(t *testing.T) {
	inWorld(t, anyCause+registries, func(w *world) {
		job, _ := w.addPull(appImage, absentImage)
		w.pass(time.Minute)
		w.wantTold(api.EventActionPending, "will fail the Job")
		_, second := w.addPull(appImage+"2", absentImage)
		w.addPull(appImage+"3", absentImage)
		if w.pass(2 * time.Minute); latest(w.apiServer, job).Annotations[api.WarningAnnotation] != "" {
			t.Error("the warning still stands")
		}
		w.wantSpared()
		w.set(second, running)
		w.wantFailedAfter(wait5m, job, api.ReasonImageUnavailable)
	})
}
