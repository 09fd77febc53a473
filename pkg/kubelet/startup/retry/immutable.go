package retry

import (
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	coreinformers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// The kubelet reads an immutable Secret or ConfigMap once, and serves that copy to all its pods for as long
// as any of them needs it. But the object can be deleted and made again, with the key that a pod lacks.
//
// The kubelet's copy must stay, since running pods have their files from it. So a pod that
// the object holds up gets a watch and a copy of its own.

type object interface{ GetName() string }

// Object is a Secret or a ConfigMap.
type Object interface {
	*v1.Secret | *v1.ConfigMap
	object
}

type use struct {
	site   startup.Site
	object startup.Object
}

type requiredKey struct {
	site startup.Site
	key  string
}

type watch struct {
	cache.SharedIndexInformer
	stop context.CancelFunc
}

func describe(o object) (name startup.Object, content startup.Content, immutable bool) {
	if secret, ok := o.(*v1.Secret); ok {
		return startup.Object{Kind: startup.Secret, Name: secret.Name}, startup.Content{Secret: secret}, ptr.Deref(secret.Immutable, false)
	}
	configMap := o.(*v1.ConfigMap)
	return startup.Object{Kind: startup.ConfigMap, Name: configMap.Name}, startup.Content{ConfigMap: configMap}, ptr.Deref(configMap.Immutable, false)
}

// Newest takes the result of a read of the kubelet's copy of an object, and returns what a starting pod is to be judged by. r may be nil.
func Newest[T Object](r *Retrier, pod *v1.Pod, cached T, err error) (T, error) {
	if err != nil {
		return nil, err
	}
	name, content, immutable := describe(cached)
	if r == nil || !immutable || !r.kubelet.WatchesObjects() {
		return cached, nil
	}
	w := r.watchIfBlamed(pod, name, r.lacksKey(pod, name, content))
	if w == nil {
		return cached, nil
	}
	// That is as long as the kubelet's own caches wait.
	if wait.PollUntilContextTimeout(context.Background(), 10*time.Millisecond, time.Second, true, func(context.Context) (bool, error) { return w.HasSynced(), nil }) != nil {
		return nil, errors.New("the watch of an immutable object has yet to start")
	}
	if newest := w.newest(pod, name); newest != nil {
		return newest.(T), nil
	}
	return nil, apierrors.NewNotFound(v1.Resource(string(name.Kind)), name.Name)
}

// CopyFor takes the kubelet's copy of an object, and returns what the site is to read. A volume that
// is mounted keeps what it was mounted with. r may be nil.
func CopyFor[T Object](r *Retrier, pod *v1.Pod, site startup.Site, cached T) T {
	name, _, immutable := describe(cached)
	if r == nil || !immutable || !r.isBlamed(pod.UID, name, site) {
		return cached
	}
	mounted := site.Kind == startup.KindVolume && slices.Contains(r.kubelet.MountedVolumes(pod), site.Name)
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.pods[pod.UID]
	if p == nil {
		return cached
	}
	if newest := p.watches[name].newest(pod, name); newest != nil && !mounted {
		p.copies[use{site, name}] = newest
	}
	if own, has := p.copies[use{site, name}]; has {
		return own.(T)
	}
	return cached
}

func (w *watch) newest(pod *v1.Pod, name startup.Object) object {
	if w == nil {
		return nil
	}
	item, _, _ := w.GetStore().GetByKey(pod.Namespace + "/" + name.Name)
	newest, _ := item.(object)
	return newest
}

// isBlamed reports whether the site may have to read the pod's own copy of the object.
func (r *Retrier) isBlamed(uid types.UID, name startup.Object, site startup.Site) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.pods[uid]
	return p != nil && (p.watches[name] != nil || p.copies[use{site, name}] != nil)
}

func (r *Retrier) lacksKey(pod *v1.Pod, name startup.Object, content startup.Content) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.stateLocked(pod.UID)
	if p.keys == nil {
		p.keys = requiredKeys(startup.Index(pod))
	}
	return slices.ContainsFunc(p.keys[name], func(k requiredKey) bool { return !content.Has(k.key, k.site) })
}

func requiredKeys(pod *startup.Pod) map[startup.Object][]requiredKey {
	keys := map[startup.Object][]requiredKey{}
	for _, site := range pod.Sites {
		for _, u := range startup.Uses(pod, site) {
			if !u.Optional && u.Key != "" {
				keys[u.Object] = append(keys[u.Object], requiredKey{site, u.Key})
			}
		}
	}
	return keys
}

// followBlamed covers the faults that lie in an object's values, or in a key that it should not have.
func (r *Retrier) followBlamed(report startup.Report) {
	view, followed := startup.NewView(r.kubelet, report.Pod), map[startup.Site]bool{}
	follow := func(name startup.Object) {
		if r.blame(report.Pod.UID, name) && r.kubelet.WatchesObjects() {
			// The read goes through Newest, which starts the watch if the object is immutable.
			_, _ = view.Read(name)
		}
	}
	for _, s := range report.Standing {
		if s.Key != "" && s.Object.Name != "" {
			follow(s.Object)
		} else if inValues := s.Reason == "InvalidSubPath" || s.Reason == "InvalidEnvironment"; inValues && !followed[s.Site] {
			followed[s.Site] = true
			for _, u := range startup.Uses(report.Pod, s.Site) {
				follow(u.Object)
			}
		}
	}
}

// blame reports whether the object is newly blamed.
func (r *Retrier) blame(uid types.UID, name startup.Object) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.stateLocked(uid)
	_, blamed := p.watches[name]
	if !blamed {
		p.watches[name] = nil
	}
	return !blamed
}

// watchIfBlamed returns the pod's own watch of the object, if it is to have one.
func (r *Retrier) watchIfBlamed(pod *v1.Pod, name startup.Object, lacksKey bool) *watch {
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.stateLocked(pod.UID)
	if w, blamed := p.watches[name]; w != nil || !blamed && !lacksKey {
		return w
	}
	newInformer := coreinformers.NewFilteredConfigMapInformer
	if name.Kind == startup.Secret {
		newInformer = coreinformers.NewFilteredSecretInformer
	}
	informer := newInformer(r.kubelet.Client(), pod.Namespace, 0, nil, func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name.Name).String()
	})
	changed := func(any) { r.tracker.PodChanged(pod.UID) }
	// That fails only on an informer that has been stopped.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: changed, DeleteFunc: changed, UpdateFunc: func(_, now any) { changed(now) }})
	ctx, stop := context.WithCancel(context.Background())
	go informer.RunWithContext(ctx)
	p.watches[name] = &watch{informer, stop}
	return p.watches[name]
}
