package observe

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

const bySubject = "subject"

// Cache has what may be stuck: the Pending pods with their warnings, the pods that are marked, and the refusals of Jobs' pods.
type Cache struct {
	client kubernetes.Interface
	// policy is the first. Only what its flags have set is read.
	policy *policy.Policy
	// areas has the one key "" if all namespaces are watched. Each fills by itself, so that a permission which one lacks holds up no other.
	areas   map[string]*area
	events  events
	changed func(plan.Key)
	// startedAt is when the watches began. Nothing is known of the pods before that.
	startedAt time.Time
}

type area struct{ pending, marked cache.SharedIndexInformer }

// NewCache calls changed with each subject whose cached objects change.
func NewCache(client kubernetes.Interface, p *policy.Policy, changed func(plan.Key)) *Cache {
	c := &Cache{client: client, policy: p, areas: map[string]*area{}, changed: changed, startedAt: time.Now()}
	c.events.pods, c.events.refusals = map[plan.Key]*podEvents{}, map[string]map[plan.Key]*v1.Event{}
	for _, namespace := range p.Scope.Watched() {
		c.areas[namespace] = &area{
			pending: c.newInformer(namespace, "status.phase=Pending", ""),
			marked:  c.newInformer(namespace, "status.phase!=Pending,status.phase!=Failed,status.phase!=Succeeded", api.AbortedLabel),
		}
	}
	return c
}

func (c *Cache) newInformer(namespace, phases, label string) cache.SharedIndexInformer {
	index := cache.Indexers{bySubject: func(obj any) ([]string, error) { return []string{indexOf(KeyOf(obj.(*v1.Pod)))}, nil }}
	informer := informers.NewFilteredPodInformer(c.client, namespace, 0, index, func(opts *metav1.ListOptions) {
		opts.FieldSelector, opts.LabelSelector = inScope(c.policy.Scope, phases), label
		if selector := c.policy.Scope.Selector; selector != nil && !selector.Empty() {
			opts.LabelSelector = strings.TrimSuffix(selector.String()+","+label, ",")
		}
	})
	// Neither fails on an informer that has not run.
	_ = informer.SetTransform(func(obj any) (any, error) { return c.slim(obj.(*v1.Pod)), nil })
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: c.touch,
		UpdateFunc: func(old, obj any) {
			c.noteFailedPulls(old.(*v1.Pod), obj.(*v1.Pod))
			c.touch(old)
			c.touch(obj)
		},
		DeleteFunc: func(obj any) {
			if gone, ok := obj.(cache.DeletedFinalStateUnknown); ok {
				obj = gone.Obj
			}
			pod := obj.(*v1.Pod)
			c.events.forget(keyOfPod(pod))
			c.touch(pod)
		},
	})
	return informer
}

func (c *Cache) touch(pod any) { c.changed(KeyOf(pod.(*v1.Pod))) }

func indexOf(key plan.Key) string { return key.Namespace + "/" + key.Kind + "/" + key.Name }

// inScope adds the excluded namespaces to a field selector.
func inScope(scope policy.Scope, selector string) string {
	for _, namespace := range scope.ExcludeNamespaces {
		selector += "," + fields.OneTermNotEqualSelector("metadata.namespace", namespace).String()
	}
	return selector
}

// Start fills the pods in, and keeps them current until the context ends.
func (c *Cache) Start(ctx context.Context) {
	for _, a := range c.areas {
		go a.pending.RunWithContext(ctx)
		go a.marked.RunWithContext(ctx)
	}
}

// HasPods reports whether the pods of some namespace are listed.
func (c *Cache) HasPods() bool {
	return slices.ContainsFunc(slices.Collect(maps.Values(c.areas)), func(a *area) bool { return a.pending.HasSynced() })
}

// TouchAll reports every subject as changed.
func (c *Cache) TouchAll() {
	for _, a := range c.areas {
		for _, pod := range slices.Concat(a.pending.GetStore().List(), a.marked.GetStore().List()) {
			c.touch(pod)
		}
	}
	for _, key := range c.events.refusedJobs() {
		c.changed(key)
	}
}

// Touch reports those of the subjects as changed that are in a watched namespace.
func (c *Cache) Touch(keys []plan.Key) {
	for _, key := range keys {
		if c.policy.Scope.Has(key.Namespace) {
			c.changed(key)
		}
	}
}

func (c *Cache) areaOf(namespace string) *area {
	if all := c.areas[metav1.NamespaceAll]; all != nil {
		return all
	}
	return c.areas[namespace]
}

func (c *Cache) podsOf(key plan.Key) (pods []*v1.Pod) {
	a := c.areaOf(key.Namespace)
	for _, informer := range []cache.SharedIndexInformer{a.pending, a.marked} {
		found, _ := informer.GetIndexer().ByIndex(bySubject, indexOf(key)) // It fails only for an unknown index.
		for _, pod := range found {
			pods = append(pods, pod.(*v1.Pod))
		}
	}
	return pods
}

// slim keeps what a glance reads, so that memory does not grow with the size of a pod. It may change its argument.
func (c *Cache) slim(pod *v1.Pod) *v1.Pod {
	// Any policy file may come to infer, and to select by any label.
	hasFile := c.policy.Source != nil
	_, failing := api.Failing(pod)
	isRead := map[v1.PodConditionType]bool{
		api.PodStartupAborted: true, api.PodFailedToStartup: failing || hasFile, v1.PodScheduled: hasFile, v1.PodReadyToStartContainers: hasFile,
	}
	kept := slices.DeleteFunc(pod.Status.Conditions, func(c v1.PodCondition) bool { return !isRead[c.Type] })
	diagnose.Strip(pod)
	pod.Status.Conditions, pod.Finalizers = slices.Clone(kept), nil
	// The report names an init container that never finishes. Few pods are in that state at one time.
	if hasFile || slices.ContainsFunc(pod.Status.InitContainerStatuses, func(s v1.ContainerStatus) bool { return s.State.Running != nil }) {
		return pod
	}
	// The report needs only the sum of a stuck pod's requests. As the overhead of a pod with no containers, it adds up to the same.
	var requests v1.ResourceList
	if failing {
		requests = requestsOf(pod)
	}
	if pod.Labels[jobSetLabel] == "" && pod.Labels[api.AbortedLabel] == "" {
		pod.Labels = c.policy.LabelsRead(pod.Labels)
	}
	pod.Spec = v1.PodSpec{NodeName: pod.Spec.NodeName, RestartPolicy: pod.Spec.RestartPolicy, ActiveDeadlineSeconds: pod.Spec.ActiveDeadlineSeconds, Overhead: requests}
	pod.Status = v1.PodStatus{Phase: pod.Status.Phase, ObservedGeneration: pod.Status.ObservedGeneration, Conditions: pod.Status.Conditions}
	return pod
}
