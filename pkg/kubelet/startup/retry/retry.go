// Package retry starts a mended pod without waiting for its back-off.
package retry

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// remountPeriod is how often a mount is tried whose fix no look would show.
const remountPeriod = 30 * time.Second

// Kubelet is the rest of the kubelet.
type Kubelet interface {
	startup.Kubelet
	// Client is nil in a standalone kubelet.
	Client() kubernetes.Interface
	// Retry tries the pod's mounts and containers again, without back-off.
	Retry(ctx context.Context, uid types.UID)
}

// Retrier is a startup.Listener.
type Retrier struct {
	kubelet Kubelet
	tracker *startup.Tracker

	// mu guards pods and their state.
	mu   sync.Mutex
	pods map[types.UID]*podState
}

type podState struct {
	remountAt time.Time
	// watches has the objects that are to blame. Only an immutable one has a watch.
	watches map[startup.Object]*watch
	// copies has what each site last read through a watch.
	copies map[use]object
}

// New returns a Retrier that listens to the tracker.
func New(kubelet Kubelet, tracker *startup.Tracker) *Retrier {
	r := &Retrier{kubelet: kubelet, tracker: tracker, pods: map[types.UID]*podState{}}
	tracker.AddListener(r)
	return r
}

// Judged retries the pod if a site has lost its faults, and has yet to get through.
func (r *Retrier) Judged(ctx context.Context, report startup.Report) time.Duration {
	mended := slices.ContainsFunc(report.Earlier, func(f startup.Fault) bool {
		return !slices.ContainsFunc(report.Standing, func(s startup.Suspect) bool { return s.Site == f.Site })
	})
	if remount := r.isRemountDue(report); mended || remount {
		r.kubelet.Retry(ctx, report.Pod.UID)
	}
	r.followBlamed(report)
	return 0
}

func (r *Retrier) isRemountDue(report startup.Report) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	p, now := r.stateLocked(report.Pod.UID), time.Now()
	if !slices.ContainsFunc(report.Standing, func(s startup.Suspect) bool {
		return s.Step == startup.StepMount && !s.Terminal && s.Last.Version != ""
	}) {
		p.remountAt = time.Time{}
		return false
	}
	due := !p.remountAt.IsZero() && !now.Before(p.remountAt)
	if due || p.remountAt.IsZero() {
		p.remountAt = now.Add(remountPeriod)
	}
	return due
}

func (r *Retrier) stateLocked(uid types.UID) *podState {
	if r.pods[uid] == nil {
		r.pods[uid] = &podState{watches: map[startup.Object]*watch{}, copies: map[use]object{}}
	}
	return r.pods[uid]
}

// RemoveOrphans stops the watches of pods that are no longer starting, and forgets the pods that are gone.
func (r *Retrier) RemoveOrphans(uids map[types.UID]bool) {
	r.mu.Lock()
	pods := maps.Clone(r.pods)
	r.mu.Unlock()
	for uid, p := range pods {
		if pod, known := r.kubelet.Pod(uid); uids[uid] && known && r.isStarting(pod) {
			continue
		}
		r.mu.Lock()
		for _, w := range p.watches {
			if w != nil {
				w.stop()
			}
		}
		if clear(p.watches); !uids[uid] || len(p.copies) == 0 {
			delete(r.pods, uid)
		}
		r.mu.Unlock()
	}
}

func (r *Retrier) isStarting(pod *v1.Pod) bool {
	status, _ := r.kubelet.Status(pod.UID)
	return startup.IsStarting(pod, &status)
}
