package kubelet

import (
	"context"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

const workerBackOff = 12 * time.Second

// history is one random pod, with a pod worker that takes its time, and the truth about what it lacks.
type history struct {
	*node
	// slow is how long a site's pull, or a volume's mount, takes. A hook takes as long.
	slow map[startup.Site]time.Duration
	// mends holds the fix for each site that needs someone's help.
	mends map[startup.Site]func(*node)

	// The node's lock guards the rest.
	lacking sets.Set[startup.Site]
	started []string
	ended   *startup.Verdict
}

func randomPod(rng *rand.Rand, h *history) *v1.Pod {
	pod := newPod(func(pod *v1.Pod) { pod.Spec.Containers = nil })
	takes := func() time.Duration { return []time.Duration{0, 0, 3 * time.Second, 5 * time.Minute}[rng.IntN(4)] }
	for i := range 3 {
		name := fmt.Sprint("c", i)
		site := startup.ContainerSite(name)
		then(name)(pod)
		h.slow[site] = takes()
		switch rng.IntN(14) {
		case 0:
			reads(name)(pod)
			h.mends[site] = func(n *node) { n.setSecret(name, "k") }
		case 1:
			subPathFromSecret(name)(pod)
			h.mends[site] = func(n *node) { n.setSecret(name, "k") }
		case 2:
			subPathFromAnnotation(name)(pod)
			h.mends[site] = func(n *node) { n.annotate(name, "dir") }
		case 3:
			image("BAD", "")(pod)
			at := len(pod.Spec.Containers) - 1
			h.mends[site] = func(n *node) { n.setImage(at, "busybox") }
		case 4:
			image(name, v1.PullNever)(pod)
			h.mends[site] = newImage(name)
		case 5:
			hostPath(name, "/"+name, v1.HostPathDirectory)(pod)
			h.mends[startup.VolumeSite(name)] = func(n *node) { n.create("/"+name, fs.ModeDir) }
		case 6:
			mounts(name, v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: name}})(pod)
			h.mends[startup.VolumeSite(name)] = func(n *node) { n.setSecret(name) }

		// The pod itself provides the rest.
		case 7, 8:
			image(name, v1.PullNever)(pod)
			then(name + "-puller")(pod)
			image(name, "")(pod)
			h.slow[startup.ContainerSite(name+"-puller")] = takes()
		case 9:
			hostPath(name, "/"+name+"/file", v1.HostPathFileOrCreate)(pod)
			hostPath(name+"-dir", "/"+name, v1.HostPathDirectoryOrCreate)(pod)
			h.slow[startup.VolumeSite(name+"-dir")] = takes()
		}
	}
	if rng.IntN(4) > 0 {
		failAfter(fmt.Sprint(rng.IntN(200), "s"))(pod)
	}
	return pod
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err()
}

// mount is the volume manager's work on one volume.
func (h *history) mount(ctx context.Context, tracker layers, v v1.Volume) {
	site := startup.VolumeSite(v.Name)
	for wait := h.slow[site]; sleep(ctx, wait) == nil; wait = 2 * time.Second {
		var err error
		switch {
		case v.Secret != nil:
			_, err = h.secretAt(site, v.Secret.SecretName)
		case *v.HostPath.Type == v1.HostPathDirectoryOrCreate:
			h.create(v.HostPath.Path, fs.ModeDir)
		default:
			_, err = h.Stat(strings.TrimSuffix(v.HostPath.Path, "/file"))
		}
		h.recordWith(tracker, site, startup.StepMount, err)
		if err == nil {
			h.change(func() { h.mounted[v.Name] = true })
			return
		}
	}
}

// work is the pod worker, from a kubelet's start until it stops.
func (h *history) work(ctx context.Context, tracker layers) {
	for _, v := range h.spec().Spec.Volumes {
		go h.mount(ctx, tracker, v)
	}
	for ctx.Err() == nil {
		if h.stops(ctx, tracker) {
			return
		}
		started, pod := get(h.node, &h.started), h.spec()
		held := h.syncWith(ctx, tracker, started)
		if len(held) == 0 && len(h.MountedVolumes(pod)) == len(pod.Spec.Volumes) {
			for _, c := range pod.Spec.Containers {
				if !slices.Contains(started, c.Name) && ctx.Err() == nil {
					h.start(ctx, tracker, pod, c)
				}
			}
		}
		select {
		case <-ctx.Done():
		case <-h.wake:
		case <-time.After(workerBackOff):
		}
	}
}

func (h *history) start(ctx context.Context, tracker layers, pod *v1.Pod, c v1.Container) {
	site := startup.ContainerSite(c.Name)
	wait := func(step startup.Step) error {
		ctx, done := tracker.deadline.Interruptible(ctx, "uid", site, step)
		defer done()
		return sleep(ctx, h.slow[site])
	}
	passes := func(step startup.Step, err error) bool {
		if ctx.Err() != nil {
			return false
		}
		tracker.Record(pod, site, step, err)
		if tracker.deadline.Refusal("uid") != nil {
			return false
		}
		return err == nil
	}
	var err error
	if c.Image == "BAD" {
		err = errUnknown
	}
	environment := func() error {
		_, err := h.Environment(ctx, pod, c.Name)
		return err
	}
	if id, _ := h.ImageID(ctx, pod, c.Image, nil); err == nil && id == "" {
		if c.ImagePullPolicy == v1.PullNever {
			err = errNeverPull
		} else if err = wait(startup.StepImage); err == nil {
			newImage(c.Image)(h.node)
		}
	}
	if passes(startup.StepImage, err) && passes(startup.StepConfig, environment()) && passes(startup.StepCreate, nil) {
		h.change(func() { h.started = append(h.started, c.Name) })
		_ = wait(startup.StepCreate)
	}
}

// check holds each verdict against the truth of its moment.
func (h *history) check(v startup.Verdict) {
	for _, f := range v.Faults {
		if h.mends[f.Site] == nil {
			h.t.Errorf("blamed what needs nobody's help: %s", f)
		}
	}
	h.checkEnding(v)
}

// happen makes one random thing happen. Nothing can be written during an outage, and the watches lag after it.
func (h *history) happen(rng *rand.Rand, sites []startup.Site) {
	away := get(h.node, &h.away)
	switch roll := rng.IntN(10); {
	case roll < 3 && !away && len(sites) > 0:
		site := sites[rng.IntN(len(sites))]
		if get(h.node, &h.lacking).Has(site) {
			h.change(func() { h.lacking.Delete(site) })
			h.mends[site](h.node)
		}
	case roll < 6:
		h.change(func() { h.away, h.lagging = !away, h.lagging || !away })
	case roll < 8 && !away:
		h.setLagging(false)
	case h.isFailed():
	case roll == 8 && !away:
		h.restart(func() {
			h.change(func() { h.failedWith = nil })
		})
		go h.work(h.ctx, h.layers)
	}
}

// outcome checks the state at rest, and names it.
func (h *history) outcome(pod *v1.Pod) string {
	lacks, running := len(get(h.node, &h.lacking)) > 0, len(get(h.node, &h.started)) == len(pod.Spec.Containers)
	if h.hasEnded(pod, lacks, running) {
		return "ended"
	}
	if h.verdict().IsTrue() != lacks || running == lacks {
		h.t.Errorf("lacks %v, running %v, verdict %q", lacks, running, h.verdict().Message())
	}
	if running && h.isTracked() {
		h.t.Error("state outlived the start")
	}
	switch {
	case lacks:
		return "stuck"
	case len(get(h.node, &h.verdicts)) > 0:
		return "recovered"
	}
	return "never True"
}

func TestRandomHistoriesKeepTheRules(t *testing.T) {
	outcomes := map[string]int{}
	for seed := range uint64(300) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(seed, 0))
			h := &history{slow: map[startup.Site]time.Duration{}, mends: map[startup.Site]func(*node){}}
			pod := randomPod(rng, h)
			sites := slices.DeleteFunc(startup.Index(pod).Sites, func(site startup.Site) bool { return h.mends[site] == nil })
			h.lacking = sets.New(sites...)
			setUp := func(n *node) {
				n.precheck = rng.IntN(2) == 0
				h.node, n.onVerdict = n, h.check
				n.noRetry = rng.IntN(2) != 0
			}
			onNode(t, pod, func(n *node) {
				go h.work(n.ctx, n.layers)
				for range 15 {
					// The odd fraction keeps a fix from falling in the very instant of a confirmation.
					n.pass(time.Duration(rng.IntN(30_000))*time.Millisecond + time.Microsecond)
					h.happen(rng, sites)
				}
				n.change(func() { n.away = false })
				n.setLagging(false)
				n.pass(40 * time.Minute)
				outcomes[h.outcome(pod)]++
			}, setUp)
		})
	}
	for _, outcome := range []string{
		"stuck", "recovered", "never True",
		"ended",
	} {
		if outcomes[outcome] < 10 {
			t.Errorf("too few histories show each outcome: %v", outcomes)
		}
	}
}
