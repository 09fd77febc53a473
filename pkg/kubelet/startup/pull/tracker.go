package pull

import (
	"context"
	"maps"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Kubelet is the rest of the kubelet.
type Kubelet interface {
	// SetFailingPulls takes a change in a pod's failing pulls. It must not block.
	SetFailingPulls(ctx context.Context, uid types.UID, failing Failing)
}

// Failure is the last pull of an image, which failed.
type Failure struct {
	Image Image
	// SyncBegan is when the sync began that made the pull, and that read the pull Secrets for it. It is zero if that is not known.
	SyncBegan time.Time
	At        time.Time
	// Error is the runtime's, as the container's waiting message has it.
	Error string
}

// Tracker follows the results of pulls. Its methods do nothing on a nil Tracker.
type Tracker struct {
	kubelet Kubelet

	mu sync.Mutex
	// pods has an entry for as long as one of a pod's pulls is failing.
	pods map[types.UID]*podState
}

type podState struct {
	failures  map[Image]Failure
	inherited string
	syncBegan time.Time
}

// NewTracker returns a Tracker that knows of no pull.
func NewTracker(kubelet Kubelet) *Tracker {
	return &Tracker{kubelet: kubelet, pods: map[types.UID]*podState{}}
}

// Inherit takes the condition, if any, that a pod has when it is added. For a mirror pod, uid is its static pod's.
// The condition does not say which image it is about, so it stands until a pull fails again or all have passed.
func (t *Tracker) Inherit(ctx context.Context, uid types.UID, pod *v1.Pod, condition *v1.PodCondition) {
	if t == nil || condition == nil || condition.Status != v1.ConditionUnknown || condition.Reason != Reason {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.pods[uid] != nil {
		// A static pod has failed a pull before its mirror pod was seen.
		return
	}
	p := &podState{failures: map[Image]Failure{}, inherited: condition.Message}
	if isEdited := condition.ObservedGeneration < pod.Generation; !isEdited || uid != pod.UID {
		_, images := nextImages(startup.Index(pod), &pod.Status)
		for _, image := range images {
			p.failures[image] = Failure{Image: image}
		}
	}
	t.publishLocked(ctx, uid, p)
}

// SyncStarted takes word that the pod's worker has begun a sync. It forgets the images that an edit has replaced.
func (t *Tracker) SyncStarted(ctx context.Context, spec *v1.Pod) {
	t.withPod(spec.UID, func(p *podState) {
		p.syncBegan = time.Now()
		pod, inSpec, before := startup.Index(spec), map[Image]bool{}, len(p.failures)
		for _, site := range pod.Sites {
			name, policy, _ := site.Image(pod)
			inSpec[Image{name, policy}] = true
		}
		maps.DeleteFunc(p.failures, func(image Image, _ Failure) bool { return !inSpec[image] })
		if len(p.failures) < before {
			t.publishLocked(ctx, spec.UID, p)
		}
	})
}

// Failed takes the error of a pull that the runtime has tried. A back-off is no pull.
func (t *Tracker) Failed(ctx context.Context, uid types.UID, image Image, message string) {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	p := t.pods[uid]
	if p == nil {
		p = &podState{failures: map[Image]Failure{}}
	}
	if p.inherited != "" {
		p.inherited = ""
		clear(p.failures)
	}
	_, wasFailing := p.failures[image]
	p.failures[image] = Failure{Image: image, SyncBegan: p.syncBegan, At: time.Now(), Error: message}
	if !wasFailing {
		t.publishLocked(ctx, uid, p)
	}
}

// Passed takes word that the pod has the image.
func (t *Tracker) Passed(ctx context.Context, uid types.UID, image Image) {
	t.withPod(uid, func(p *podState) {
		if _, wasFailing := p.failures[image]; wasFailing {
			delete(p.failures, image)
			t.publishLocked(ctx, uid, p)
		}
	})
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (t *Tracker) RemoveOrphans(uids map[types.UID]bool) {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	maps.DeleteFunc(t.pods, func(uid types.UID, _ *podState) bool { return !uids[uid] })
}

// Failures returns the last failure of each pull that holds the pod up.
func (t *Tracker) Failures(pod *startup.Pod, status *v1.PodStatus) (failures []Failure) {
	t.withPod(pod.UID, func(p *podState) {
		_, images := nextImages(pod, status)
		for _, image := range images {
			if failure, isFailing := p.failures[image]; isFailing {
				failures = append(failures, failure)
			}
		}
	})
	return failures
}

// withPod calls f under the lock, if the pod has a failing pull.
func (t *Tracker) withPod(uid types.UID, f func(*podState)) {
	if t == nil {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if p := t.pods[uid]; p != nil {
		f(p)
	}
}

func (t *Tracker) publishLocked(ctx context.Context, uid types.UID, p *podState) {
	failing := Failing{Images: map[Image]bool{}, Inherited: p.inherited}
	for image := range p.failures {
		failing.Images[image] = true
	}
	if t.pods[uid] = p; len(p.failures) == 0 {
		delete(t.pods, uid)
	}
	t.kubelet.SetFailingPulls(ctx, uid, failing)
}
