// Package retry starts a mended pod without waiting for its back-off.
package retry

import (
	"context"
	"maps"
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
	// WatchesObjects reports whether the kubelet follows Secrets and ConfigMaps with watches.
	WatchesObjects() bool
	// Retry has the pod synced. Each of the sites that is a volume gets one more try, whatever its back-off.
	Retry(ctx context.Context, uid types.UID, sites []startup.Site)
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
	// keys has the keys that the pod requires of each object. It is filled when the pod first meets an immutable one.
	keys map[startup.Object][]requiredKey
	// copies has what each site last read through a watch.
	copies map[use]object
}

// New returns a Retrier that listens to the tracker.
func New(kubelet Kubelet, tracker *startup.Tracker) *Retrier {
	r := &Retrier{kubelet: kubelet, tracker: tracker, pods: map[types.UID]*podState{}}
	tracker.AddListener(r)
	return r
}

// Judged retries the sites that have lost their faults and have yet to get through, and the mounts that are due.
func (r *Retrier) Judged(ctx context.Context, report startup.Report) time.Duration {
	faulty := map[startup.Site]bool{}
	for _, s := range report.Standing {
		faulty[s.Site] = true
	}
	sites := r.dueRemounts(report)
	for _, f := range report.Earlier {
		if !faulty[f.Site] {
			sites = append(sites, f.Site)
		}
	}
	if len(sites) > 0 {
		r.kubelet.Retry(ctx, report.Pod.UID, sites)
	}
	r.followBlamed(report)
	return 0
}

// dueRemounts returns, once in each period, the volumes whose fix only an attempt would show.
func (r *Retrier) dueRemounts(report startup.Report) (volumes []startup.Site) {
	for _, s := range report.Standing {
		if s.Step == startup.StepMount && !s.Terminal && s.Last.Version != "" {
			volumes = append(volumes, s.Site)
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	switch p, now := r.stateLocked(report.Pod.UID), time.Now(); {
	case len(volumes) == 0:
		p.remountAt = time.Time{}
	case p.remountAt.IsZero():
		p.remountAt = now.Add(remountPeriod)
	case !now.Before(p.remountAt):
		p.remountAt = now.Add(remountPeriod)
		return volumes
	}
	return nil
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
