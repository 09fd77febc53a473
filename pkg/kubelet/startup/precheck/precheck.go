// Package precheck finds a pod's faults before the kubelet attempts anything,
// so that a pod in which no container can start takes neither a sandbox nor an address.
package precheck

import (
	"context"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

const (
	// readPatience is how long the sandbox waits for an object that a container needs. A node's right to
	// read it lags behind the pod's binding, and a refused watch is tried again after about 1, 3 and 8 s.
	readPatience = 10 * time.Second
	// tokenDelay outlasts the status writes of a node full of stuck pods, on a busy machine too.
	tokenDelay = 15 * time.Second
)

// Prechecker is a startup.Listener. Release and AwaitRelease do nothing on a nil one.
type Prechecker struct {
	kubelet startup.Kubelet
	tracker *startup.Tracker
	causes  []*startup.Cause
	// released has the UIDs of the pods that are not held.
	released sync.Map
}

// New returns a Prechecker of these causes, which the tracker must know too. Their looks may read only Secrets and ConfigMaps.
func New(kubelet startup.Kubelet, tracker *startup.Tracker, causes ...*startup.Cause) *Prechecker {
	p := &Prechecker{kubelet: kubelet, tracker: tracker, causes: causes}
	tracker.AddListener(p)
	return p
}

// Check looks at what is next to start, and tells the tracker of the steps that would fail. If no container can
// start, it returns why. mayHold is false for a pod that is to have a sandbox in any case.
func (p *Prechecker) Check(ctx context.Context, pod *v1.Pod, status *v1.PodStatus, mayHold bool) []startup.Fault {
	var found []startup.Fault
	progress := startup.Progress{Pod: pod, Status: status, Passed: map[startup.Site]startup.Step{}}
	// An object that stays unreadable holds nothing back.
	_ = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, readPatience, true, func(ctx context.Context) (bool, error) {
		for _, name := range p.kubelet.MountedVolumes(pod) {
			progress.Passed[startup.VolumeSite(name)] = startup.StepMount
		}
		var unread []startup.Fault
		found, unread = p.look(ctx, progress)
		// The sandbox waits for a volume anyway.
		unread = slices.DeleteFunc(unread, func(f startup.Fault) bool { return f.Step == startup.StepMount })
		return !mayHold || blocksAll(progress, found) || !blocksAll(progress, append(unread, found...)), nil
	})
	type siteStep struct {
		site startup.Site
		step startup.Step
	}
	told := map[siteStep]bool{}
	for _, f := range found {
		if at := (siteStep{f.Site, f.Step}); f.Step != startup.StepSpec && !told[at] {
			told[at] = true
			p.tracker.Foresee(pod.UID, f.Site, f.Step)
		}
	}
	if !mayHold || !blocksAll(progress, found) {
		return nil
	}
	// Failed mounts come first in the kubelet's order, so they decide what the containers show.
	return append(found, slices.DeleteFunc(p.tracker.Faults(pod.UID), func(f startup.Fault) bool { return f.Step != startup.StepMount || slices.Contains(found, f) })...)
}

// look returns the faults that hold, and those whose object could not be read.
func (p *Prechecker) look(ctx context.Context, progress startup.Progress) (found, unread []startup.Fault) {
	view := startup.NewView(p.kubelet, progress.Pod)
	for _, site := range progress.Next() {
		for _, step := range []startup.Step{startup.StepSpec, startup.StepMount, startup.StepConfig} {
			for _, f := range startup.Suspected(p.causes, progress.Pod, site, step) {
				s := startup.Suspect{Fault: f, Fresh: true}
				switch {
				case step == startup.StepMount && progress.Passed[site] == step || s.IsProvided(progress):
				case f.Look == nil:
					found = append(found, f)
				// Without watches each read is a request, which a healthy pod should not cost.
				case p.kubelet.ReadInterval() == 0:
					if finding, err := f.Look(ctx, view, s); err != nil {
						unread = append(unread, f)
					} else if finding.Holds {
						found = append(found, f)
					}
				}
			}
		}
	}
	return found, unread
}

func blocksAll(progress startup.Progress, faults []startup.Fault) bool {
	if len(faults) == 0 {
		return false
	}
	var held []startup.Site
	for _, f := range faults {
		held = append(held, f.Site.HoldsUp(progress.Pod)...)
	}
	return !slices.ContainsFunc(progress.Next(), func(site startup.Site) bool {
		return site.Kind == startup.KindContainer && !slices.Contains(held, site)
	})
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
	for uid := range p.released.Range {
		if !uids[uid.(types.UID)] {
			p.released.Delete(uid)
		}
	}
}
