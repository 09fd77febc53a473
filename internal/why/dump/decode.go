package dump

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"sync/atomic"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	eventsv1 "k8s.io/api/events/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

var (
	errNoObject = errors.New("not a Kubernetes object: " + advice)
	errUntyped  = errors.New("it lacks apiVersion or kind: " + advice)
	errManifest = errors.New("has no status, so it is a manifest or was cut short: " + advice)
)

// header is the part of an object that says how to decode the rest.
type header struct {
	APIVersion string `json:"apiVersion" yaml:"apiVersion"`
	Kind       string `json:"kind" yaml:"kind"`
}

// outline is an object's header, and what tells a list or a custom resource.
type outline struct {
	header
	Metadata struct{ Name, GenerateName, UID, ResourceVersion, CreationTimestamp string } `json:"metadata"`
	// Items is set for a list that was not split, such as one in flow style.
	Items  []json.RawMessage `json:"items"`
	Status json.RawMessage   `json:"status"`
}

func (c *collector) toJSON(it *item) error {
	switch n := entries(it.text, it.yaml); {
	case n > maxEntries:
		return errEntries
	case !it.yaml:
		return nil
	case n > maxEntries/10:
		c.large.Lock()
		defer c.large.Unlock()
	}
	growth, err := aliasGrowth(it.text)
	if c.aliasBytes.Add(growth) > maxAliasBytes {
		return errAliases
	}
	if err == nil {
		it.text, err = yaml.YAMLToJSON(it.text)
	}
	if err != nil {
		return fmt.Errorf("not valid YAML: %s", strings.Replace(strings.TrimPrefix(err.Error(), "yaml: "), "line ", "its line ", 1))
	}
	return nil
}

// looksLikePod spares the longest lists the wait for their kind. No other object has containers and a phase.
func looksLikePod(text []byte) bool {
	var shape struct {
		Spec   struct{ Containers []struct{} }
		Status struct{ Phase string }
	}
	return json.Unmarshal(text, &shape) == nil && len(shape.Spec.Containers) > 0 && shape.Status.Phase != ""
}

func (c *collector) decodeJSON(text []byte, list header, depth int) ([]runtime.Object, error) {
	var h outline
	if err := json.Unmarshal(text, &h); err != nil {
		return nil, errNoObject
	}
	if h.Kind == "" {
		h.APIVersion, h.Kind = list.APIVersion, strings.TrimSuffix(list.Kind, "List")
	}
	if h.Kind == "" && looksLikePod(text) {
		h.APIVersion, h.Kind = "v1", "Pod"
	}
	if h.Kind == "" || h.APIVersion == "" {
		return nil, errUntyped
	}
	if h.Kind == "List" || strings.HasSuffix(h.Kind, "List") && h.Metadata.Name == "" {
		if depth >= maxNesting {
			return nil, errTooDeep
		}
		var all []runtime.Object
		for _, text := range h.Items {
			objects, err := c.decodeJSON(text, h.header, depth+1)
			if err != nil {
				return nil, err
			}
			all = append(all, objects...)
		}
		return all, nil
	}

	kind := schema.FromAPIVersionAndKind(h.APIVersion, h.Kind)
	c.seen.note(&h)
	obj, isWorkload := newObject(kind, len(h.Status) > 0)
	if _, partial := obj.(*metav1.PartialObjectMetadata); !partial && entries(text, false) > maxObjectEntries {
		return nil, errEntries
	}
	if err := unmarshal(text, obj); err != nil {
		return nil, fmt.Errorf("not a valid %s: %w", h.Kind, err)
	}
	obj.GetObjectKind().SetGroupVersionKind(kind)
	if meta, ok := obj.(metav1.Object); ok && isWorkload && !wasStored(meta) {
		return nil, fmt.Errorf("%s %q %w", h.Kind, meta.GetName(), errManifest)
	}
	if event, ok := obj.(*eventsv1.Event); ok {
		obj = coreEvent(event)
	}
	if err := checkContainers(obj); err != nil {
		return nil, err
	}
	held := heldBy(reflect.ValueOf(obj))
	diagnose.Strip(obj)
	c.mu.Lock()
	defer c.mu.Unlock()
	return []runtime.Object{obj}, c.usage.add(held, len(text))
}

// unmarshal takes a custom resource without its kind too, and keeps its whole numbers whole.
func unmarshal(text []byte, obj runtime.Object) error {
	if custom, ok := obj.(*unstructured.Unstructured); ok {
		return utiljson.Unmarshal(text, &custom.Object)
	}
	if _, partial := obj.(*metav1.PartialObjectMetadata); !partial {
		if err := checkAmounts(text); err != nil {
			return err
		}
	}
	return json.Unmarshal(text, obj)
}

func newObject(kind schema.GroupVersionKind, hasStatus bool) (obj runtime.Object, isWorkload bool) {
	switch kind.GroupKind().String() {
	case "Pod":
		return &v1.Pod{}, true
	case "ReplicaSet.apps":
		return &appsv1.ReplicaSet{}, true
	case "Deployment.apps":
		return &appsv1.Deployment{}, true
	case "StatefulSet.apps":
		return &appsv1.StatefulSet{}, true
	case "DaemonSet.apps":
		return &appsv1.DaemonSet{}, true
	case "Job.batch":
		return &batchv1.Job{}, true
	case "CronJob.batch":
		return &batchv1.CronJob{}, true
	case "ReplicationController":
		return &v1.ReplicationController{}, true
	case "PersistentVolumeClaim":
		return &v1.PersistentVolumeClaim{}, false
	case "PersistentVolume":
		return &v1.PersistentVolume{}, false
	case "Service":
		return &v1.Service{}, false
	case "ResourceQuota":
		return &v1.ResourceQuota{}, false
	case "Node":
		return &v1.Node{}, false
	case "Event":
		return &v1.Event{}, false
	case "Event.events.k8s.io":
		return &eventsv1.Event{}, false
	}
	if hasStatus && strings.Contains(kind.Group, ".") && !strings.HasSuffix(kind.Group, "apiextensions.k8s.io") || kind.Group == "resource.k8s.io" {
		return &unstructured.Unstructured{}, false
	}
	// Anything else may be an owner. Only its metadata is kept, so never a Secret's data.
	return &metav1.PartialObjectMetadata{}, false
}

// sightings notes whether the input has objects that a cluster has served, and ones that someone has written.
type sightings struct{ stored, written atomic.Bool }

// statusValue finds anything in a status but the zeros and empty parts that generators leave in a manifest.
var statusValue = regexp.MustCompile(`:\s*(?:"[^"]|[1-9]|true)`)

func (s *sightings) note(h *outline) {
	switch meta := h.Metadata; {
	case meta.UID != "" || meta.ResourceVersion != "" || meta.CreationTimestamp != "" || h.Kind == "Event" || statusValue.Match(h.Status):
		s.stored.Store(true)
	case meta.Name != "" || meta.GenerateName != "":
		s.written.Store(true)
	}
}

// wasStored tells an object from a manifest. A new workload's status may be empty.
func wasStored(obj metav1.Object) bool {
	if pod, ok := obj.(*v1.Pod); ok {
		return pod.Status.Phase != ""
	}
	return obj.GetUID() != "" || obj.GetGeneration() > 0 || !obj.GetCreationTimestamp().Time.IsZero() || !reflect.ValueOf(obj).Elem().FieldByName("Status").IsZero()
}

func coreEvent(e *eventsv1.Event) *v1.Event {
	core := &v1.Event{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Event"}, ObjectMeta: e.ObjectMeta, InvolvedObject: e.Regarding, Related: e.Related,
		Type: e.Type, Reason: e.Reason, Message: e.Note,
		EventTime: e.EventTime, FirstTimestamp: e.DeprecatedFirstTimestamp, LastTimestamp: e.DeprecatedLastTimestamp, Count: e.DeprecatedCount,
	}
	if e.Series != nil {
		core.Series = &v1.EventSeries{Count: e.Series.Count, LastObservedTime: e.Series.LastObservedTime}
	}
	return core
}
