package startup

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const (
	// readTimeout outlasts the second that a cache waits for its watch.
	readTimeout = 2 * time.Second
	// maxUnreadable bounds the time that a look takes in an outage.
	maxUnreadable = 3
	// askAgainAfter spaces the requests for one fault. The kubelet looks for an absent claim ten times a second.
	askAgainAfter = idlePeriod / 2
)

// view is what one look at the node showed. What it lacks is unknown.
type view struct {
	// changes is that of the facts for which it was taken.
	changes    int
	parseImage func(image string) error
	objects    map[cause.Object]cause.Content
	unreadable sets.Set[cause.Object]
	mounted    sets.Set[cause.Site]
	probes     map[cause.Fault]probe
}

// probe is the result of looking for a fault's evidence.
type probe struct {
	// fault is what is wrong now, if anything. For an image there is only its ID.
	fault cause.Fault
	image string
}

// question is a request to the API server about a fault.
type question struct {
	fault cause.Fault
	at    time.Time
}

func (t *Tracker) newView(f facts) *view {
	return &view{
		changes: f.changes, parseImage: t.opts.Kubelet.ParseImage,
		objects: map[cause.Object]cause.Content{}, unreadable: sets.New[cause.Object](),
		mounted: sets.New[cause.Site](), probes: map[cause.Fault]probe{},
	}
}

// look reads what the evaluation of these facts depends on.
func (t *Tracker) look(ctx context.Context, p *podState, pod *v1.Pod, status *v1.PodStatus, f facts) *view {
	seen := t.newView(f)
	if p.ending.Load() != nil { //series:ours
		return seen
	}
	// Without watches a read is a request, which is worth making only after a change.
	useObjects := t.opts.ObjectsWatched || f.changes != p.looked
	p.looked = f.changes
	if useObjects {
		t.lookAtReferences(ctx, p, pod, f, seen)
	}
	candidates := slices.DeleteFunc(suspects(pod, status, f), func(g cause.Fault) bool { return g.Evidence() == cause.InImage })
	for _, s := range f.sites {
		if g, ok := s.candidate(); ok {
			candidates = append(candidates, g)
		}
	}
	for _, g := range candidates {
		if g.Step == cause.StepMount && t.opts.Kubelet.IsMounted(pod, g.Site.Name) && f.sites[g.Site].change > 0 {
			seen.mounted.Insert(g.Site)
			continue
		}
		switch g.Evidence() {
		case cause.InEnvironment:
			if !useObjects {
				continue
			}
			for _, object := range cause.SubPathInputs(pod, g) {
				t.followIfImmutable(ctx, p, pod, object, seen, func(cause.Content) bool { return true }) //series:retry
				t.readObject(ctx, p, pod, object, seen)
			}
		case cause.InAPI:
			now := t.opts.Clock.Now()
			if last := p.asked[g.Site]; last.fault == g && now.Sub(last.at) < askAgainAfter {
				continue
			}
			p.asked[g.Site] = question{g, now}
		}
		if result, err := t.probe(ctx, p, pod, g); err == nil {
			seen.probes[g] = result
		}
	}
	return seen
}

func (t *Tracker) lookAtReferences(ctx context.Context, p *podState, pod *v1.Pod, f facts, seen *view) {
	for site := range cause.Sites(pod) {
		if !f.sites[site].reads {
			continue
		}
		lacks := false
		for _, g := range cause.References(pod, site) {
			t.followIfImmutable(ctx, p, pod, g.Object, seen, func(c cause.Content) bool { return c.Proves(g) }) //series:retry
			content, ok := t.readObject(ctx, p, pod, g.Object, seen)
			lacks = lacks || !ok || content.Proves(g)
			if ok && content.Proves(g) {
				// A volume that was mounted before the pod's first failure has left no fact.
				providers, _ := cause.Providers(pod, g)
				seen.mounted.Insert(slices.DeleteFunc(providers, func(v cause.Site) bool { return !t.opts.Kubelet.IsMounted(pod, v.Name) })...)
			}
		}
		// A mounted volume keeps what it has read.
		if lacks && site.Kind == cause.KindVolume && t.opts.Kubelet.IsMounted(pod, site.Name) {
			seen.mounted.Insert(site)
		}
	}
}

// readObject reads an object once for each view.
func (t *Tracker) readObject(ctx context.Context, p *podState, pod *v1.Pod, object cause.Object, seen *view) (_ cause.Content, readable bool) {
	if content, read := seen.objects[object]; read || len(seen.unreadable) >= maxUnreadable || seen.unreadable.Has(object) {
		return content, read
	}
	content, err := within(ctx, p, object, func(context.Context) (cause.Content, error) { return object.Read(t.opts.Kubelet, pod.Namespace) })
	if err != nil {
		seen.unreadable.Insert(object)
		return cause.Content{}, false
	}
	seen.objects[object] = content
	return content, true
}

var errNoProbe = errors.New("only an attempt can show this")

// probe looks for a fault's evidence on the node. An error proves nothing either way.
func (t *Tracker) probe(ctx context.Context, p *podState, pod *v1.Pod, f cause.Fault) (probe, error) {
	return within(ctx, p, f, func(ctx context.Context) (probe, error) {
		switch f.Evidence() {
		case cause.OnHostPath, cause.UnmadePath:
			return probeOf(cause.CheckHostPath(f, t.stat))
		case cause.InAPI:
			if t.opts.Core == nil {
				return probe{}, errNoClient
			}
			return probeOf(cause.CheckAPI(ctx, liveAPI(t.opts.Clients), pod, f))
		case cause.InSeccompRoot:
			if t.opts.SeccompRoot == "" {
				break
			}
			_, err := t.stat(filepath.Join(t.opts.SeccompRoot, f.Path))
			if errors.Is(err, fs.ErrNotExist) {
				return probe{fault: f}, nil
			}
			return probe{}, err
		case cause.ImageAbsence, cause.InImage:
			id, err := t.opts.Kubelet.ImageID(ctx, f.Image)
			return probe{image: id}, err
		case cause.InEnvironment:
			err := t.opts.Kubelet.CheckEnvironment(ctx, pod, f.Site.Name)
			if err == nil {
				return probe{}, nil
			}
			if now, known := cause.Recognize(pod, f.Site, f.Step, err); known {
				return probe{fault: now}, nil
			}
			return probe{}, err
		}
		return probe{}, errNoProbe
	})
}

func probeOf(now cause.Fault, wrong bool, err error) (probe, error) {
	if !wrong {
		return probe{}, err
	}
	return probe{fault: now}, nil
}

var errHung = errors.New("an earlier read has yet to return")

// within gives up on a read that hangs. Until that read returns, the next one of
// its key fails at once, so a dead mount costs a pod one thread and one wait.
func within[K comparable, T any](ctx context.Context, p *podState, key K, read func(context.Context) (T, error)) (T, error) {
	var none T
	if _, hung := p.reading.LoadOrStore(key, struct{}{}); hung {
		return none, errHung
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read(ctx)
		p.reading.Delete(key)
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
