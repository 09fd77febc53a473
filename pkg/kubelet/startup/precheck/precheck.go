// Package precheck finds a pod's faults before the kubelet attempts anything, so that
// a pod in which no container can start takes neither a sandbox nor an address for a while.
package precheck

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

const (
	// holdLimit is the longest that a pod is held. Whoever is to supply what it lacks may be
	// waiting for its address or for one of its mounts, as an issuer of certificates does.
	holdLimit = time.Minute
	// readPatience is how long the sandbox waits for an object that a container needs. A node's right to
	// read it lags behind the pod's binding, and a refused watch is tried again after about 1, 3 and 8 s.
	readPatience = 10 * time.Second
	// tokenDelay outlasts the status writes of a node full of stuck pods, on a busy machine too.
	tokenDelay = 15 * time.Second
)

// Kubelet is the rest of the kubelet.
type Kubelet interface {
	startup.Kubelet
	// WatchesObjects reports whether the kubelet follows Secrets and ConfigMaps with watches.
	WatchesObjects() bool
}

// Prechecker is a startup.Listener. Release and AwaitRelease do nothing on a nil one.
type Prechecker struct {
	kubelet Kubelet
	tracker *startup.Tracker
	causes  []*startup.Cause
	// released has the UIDs of the pods that are not held.
	released sync.Map

	mu        sync.Mutex
	heldSince map[types.UID]time.Time
}

// New returns a Prechecker of these causes, which the tracker must know too. Their looks may read only Secrets and ConfigMaps.
func New(kubelet Kubelet, tracker *startup.Tracker, causes ...*startup.Cause) *Prechecker {
	p := &Prechecker{kubelet: kubelet, tracker: tracker, causes: causes, heldSince: map[types.UID]time.Time{}}
	tracker.AddListener(p)
	return p
}

// Check looks at what is next to start, and tells the tracker of the steps that would fail. If the pod is to be
// held because no container can start, it returns why. mayHold is false for a pod that is to have a sandbox in any case.
func (p *Prechecker) Check(ctx context.Context, pod *startup.Pod, status *v1.PodStatus, mayHold bool) []startup.Fault {
	mayHold = mayHold && !p.hasWaitedEnough(pod.UID)
	var found []startup.Fault
	var blocked bool
	// An object that stays unreadable holds nothing back.
	_ = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, readPatience, true, func(ctx context.Context) (bool, error) {
		passed := map[startup.Site]startup.Step{}
		for _, name := range p.kubelet.MountedVolumes(pod.Pod) {
			passed[startup.VolumeSite(name)] = startup.StepMount
		}
		progress := startup.NewProgress(pod, status, passed)
		var unread []startup.Fault
		found, unread = p.look(ctx, progress)
		blocked = blocksAll(progress, found)
		// The sandbox waits for a volume anyway.
		unread = slices.DeleteFunc(unread, func(f startup.Fault) bool { return f.Step == startup.StepMount })
		mayBeBlocked := blocksAll(progress, append(unread, found...))
		return !mayHold || blocked || !mayBeBlocked, nil
	})
	for _, f := range slices.CompactFunc(slices.Clone(found), isSameStep) {
		if f.Step != startup.StepSpec {
			p.tracker.Foresee(pod.UID, f.Site, f.Step)
		}
	}
	if !mayHold || !blocked {
		return nil
	}
	p.noteHold(pod.UID)
	// Failed mounts come first in the kubelet's order, so they decide what the containers show.
	known := sets.New(found...)
	for _, f := range p.tracker.Faults(pod.UID) {
		if f.Step == startup.StepMount && !known.Has(f) {
			found = append(found, f)
		}
	}
	return found
}

func isSameStep(a, b startup.Fault) bool { return a.Site == b.Site && a.Step == b.Step }

func (p *Prechecker) hasWaitedEnough(uid types.UID) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	since, wasHeld := p.heldSince[uid]
	return wasHeld && time.Since(since) >= holdLimit
}

func (p *Prechecker) noteHold(uid types.UID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if _, wasHeld := p.heldSince[uid]; !wasHeld {
		p.heldSince[uid] = time.Now()
	}
}

// look returns the faults that hold, and those whose object could not be read. Both are in spec order.
func (p *Prechecker) look(ctx context.Context, progress startup.Progress) (found, unread []startup.Fault) {
	view := startup.NewView(p.kubelet, progress.Pod)
	for _, f := range p.suspected(progress) {
		s := startup.Suspect{Fault: f, Fresh: true}
		switch {
		case s.IsProvided(progress):
		case f.Look == nil:
			found = append(found, f)
		// Without watches each read is a request, which a healthy pod should not cost.
		case p.kubelet.WatchesObjects():
			finding, err := f.Look(ctx, view, s)
			if f.InFrozenCopy = finding.InFrozenCopy; err != nil {
				unread = append(unread, f)
			} else if finding.Holds {
				found = append(found, f)
			}
		}
	}
	return found, unread
}

func (p *Prechecker) suspected(progress startup.Progress) (faults []startup.Fault) {
	for _, site := range progress.Pod.Sites {
		for _, step := range []startup.Step{startup.StepSpec, startup.StepMount, startup.StepConfig} {
			isMounted := step == startup.StepMount && progress.Passed[site] == step
			if progress.Next[site] && !isMounted {
				faults = append(faults, startup.Suspected(p.causes, progress.Pod, site, step)...)
			}
		}
	}
	return faults
}

// blocksAll reports whether the faults hold up every container whose turn it is.
func blocksAll(progress startup.Progress, faults []startup.Fault) bool {
	held := sets.New[startup.Site]()
	for _, f := range faults {
		if f.Site.HoldsUpAll(progress.Pod) {
			return true
		}
		held.Insert(f.Site.HoldsUp(progress.Pod)...)
	}
	canStart := func(c startup.Site) bool { return progress.Next[c] && !held.Has(c) }
	return len(faults) > 0 && !slices.ContainsFunc(progress.Pod.Containers, canStart)
}

// Release takes word that a sync of the pod goes ahead.
func (p *Prechecker) Release(uid types.UID) {
	if p != nil {
		p.released.Store(uid, true)
	}
}

// AwaitRelease delays the request for a pod's token while the pod is held, or has yet to be checked. Such requests
// would use up the kubelet's rate limit, ahead of the verdicts and of healthy pods. stop ends the wait.
func (p *Prechecker) AwaitRelease(uid types.UID, stop func(types.UID) bool) {
	if p == nil {
		return
	}
	// In the end a held pod does ask, since that may show another fault.
	_ = wait.PollUntilContextTimeout(context.Background(), 20*time.Millisecond, tokenDelay, true, func(context.Context) (bool, error) {
		_, released := p.released.Load(uid)
		return released || stop(uid), nil
	})
}

// Judged does nothing.
func (*Prechecker) Judged(context.Context, startup.Report) time.Duration { return 0 }

// RemoveOrphans forgets every pod that is not among the given ones.
func (p *Prechecker) RemoveOrphans(uids map[types.UID]bool) {
	p.mu.Lock()
	maps.DeleteFunc(p.heldSince, func(uid types.UID, _ time.Time) bool { return !uids[uid] })
	p.mu.Unlock()
	for uid := range p.released.Range {
		if !uids[uid.(types.UID)] {
			p.released.Delete(uid)
		}
	}
}
