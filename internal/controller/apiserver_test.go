package controller

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	authorizationv1 "k8s.io/api/authorization/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/scheme"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// apiServer stands in for the real one behind the controller's own HTTP client. The
// libraries' fakes know no field selectors, pages, preconditions or requests that hang.
type apiServer struct {
	mu      sync.Mutex
	version int
	// objects are by resource, and then by namespace/name. None is changed once it is stored.
	objects  map[string]map[string]client.Object
	watchers map[*watcher]bool
	// requests counts them by their name, such as "patch jobs/status".
	requests map[string]int
	// before runs ahead of each request, and may hold it up or fail it.
	before func(name string, r *http.Request) error
}

type watcher struct {
	resource string
	selects  func(client.Object) bool
	changes  chan watch.Event
}

func newAPIServer() *apiServer {
	return &apiServer{objects: map[string]map[string]client.Object{}, watchers: map[*watcher]bool{}, requests: map[string]int{}}
}

func kindOf(obj runtime.Object) schema.GroupVersionKind {
	kinds, _, _ := scheme.Scheme.ObjectKinds(obj)
	return kinds[0]
}

func resourceOf(obj runtime.Object) string {
	resource, _ := meta.UnsafeGuessKindToResource(kindOf(obj))
	return resource.Resource
}

func nameOf(obj client.Object) string { return obj.GetNamespace() + "/" + obj.GetName() }

// put stores copies of the objects as new versions.
func (s *apiServer) put(objects ...client.Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, obj := range objects {
		s.putLocked(obj.DeepCopyObject().(client.Object))
	}
}

func (s *apiServer) putLocked(obj client.Object) {
	resource := resourceOf(obj)
	if s.objects[resource] == nil {
		s.objects[resource] = map[string]client.Object{}
	}
	s.version++
	obj.SetResourceVersion(strconv.Itoa(s.version))
	obj.GetObjectKind().SetGroupVersionKind(kindOf(obj))
	old := s.objects[resource][nameOf(obj)]
	s.objects[resource][nameOf(obj)] = obj
	s.notifyLocked(resource, old, obj)
}

func (s *apiServer) remove(obj client.Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	resource := resourceOf(obj)
	s.notifyLocked(resource, s.objects[resource][nameOf(obj)], nil)
	delete(s.objects[resource], nameOf(obj))
}

func (s *apiServer) notifyLocked(resource string, old, obj client.Object) {
	for w := range s.watchers {
		if w.resource != resource {
			continue
		}
		switch was, is := old != nil && w.selects(old), obj != nil && w.selects(obj); {
		case was && is:
			w.changes <- watch.Event{Type: watch.Modified, Object: obj}
		case is:
			w.changes <- watch.Event{Type: watch.Added, Object: obj}
		case was:
			w.changes <- watch.Event{Type: watch.Deleted, Object: old}
		}
	}
}

// all returns the stored objects of one type, by name. They must not be changed.
func all[T client.Object](s *apiServer) (found []T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, objects := range s.objects {
		for _, obj := range objects {
			typed, ok := obj.(T)
			if !ok {
				break
			}
			found = append(found, typed)
		}
	}
	slices.SortFunc(found, func(a, b T) int { return strings.Compare(nameOf(a), nameOf(b)) })
	return found
}

// latest returns a copy of the object as it is stored now.
func latest[T client.Object](s *apiServer, obj T) T {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.objects[resourceOf(obj)][nameOf(obj)].DeepCopyObject().(T)
}

// update changes the stored object.
func update[T client.Object](s *apiServer, obj T, change func(T)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	stored := s.objects[resourceOf(obj)][nameOf(obj)].DeepCopyObject().(T)
	change(stored)
	s.putLocked(stored)
}

func (s *apiServer) count(name string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.requests[name]
}

func (s *apiServer) intercept(before func(name string, r *http.Request) error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.before = before
}

// target is what a request is for.
type target struct{ Verb, Namespace, Resource, Name, Subresource string }

var pathPattern = regexp.MustCompile(`^/(?:api|apis/[^/]+)/v1/(?:namespaces/([^/]+)/)?([^/]+)/?([^/]*)/?(.*)$`)

func targetOf(r *http.Request) target {
	m := append(pathPattern.FindStringSubmatch(r.URL.Path), "", "", "", "", "")
	t := target{strings.ToLower(r.Method), m[1], m[2], m[3], m[4]}
	switch {
	case r.Method == http.MethodPost:
		t.Verb = "create"
	case r.Header.Get("Content-Type") == string(types.ApplyYAMLPatchType):
		t.Verb = "apply"
	case r.Method == http.MethodPut:
		t.Verb = "update"
	case r.URL.Query().Has("watch"):
		t.Verb = "watch"
	case t.Name == "":
		t.Verb = "list"
	}
	return t
}

func (s *apiServer) RoundTrip(r *http.Request) (*http.Response, error) {
	info := targetOf(r)
	var body []byte
	if r.Body != nil {
		body, _ = io.ReadAll(r.Body)
	}
	name := strings.TrimSuffix(info.Verb+" "+info.Resource+"/"+info.Subresource, "/")
	s.mu.Lock()
	s.requests[name]++
	before := s.before
	s.mu.Unlock()

	// A request that is held up on its way is still served when its client has given up.
	type result struct {
		response *http.Response
		err      error
	}
	done := make(chan result, 1)
	go func() {
		var err error
		if before != nil {
			err = before(name, r)
		}
		var answer io.ReadCloser
		if err == nil {
			answer, err = s.serve(info, r, body)
		}
		response := &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}}, Body: answer}
		if refusal := (*apierrors.StatusError)(nil); errors.As(err, &refusal) {
			status := refusal.ErrStatus
			status.APIVersion, status.Kind = "v1", "Status"
			response.StatusCode = int(status.Code)
			response.Body, err = encode(status)
		}
		done <- result{response, err}
	}()
	select {
	case got := <-done:
		if got.err != nil {
			return nil, got.err
		}
		return got.response, nil
	case <-r.Context().Done():
		return nil, r.Context().Err()
	}
}

func encode[T any](value T) (io.ReadCloser, error) {
	data, err := json.Marshal(value)
	return io.NopCloser(bytes.NewReader(data)), err
}

func (s *apiServer) serve(info target, r *http.Request, body []byte) (io.ReadCloser, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	resource := schema.GroupResource{Resource: info.Resource}
	switch info.Verb {
	case "list", "watch":
		return s.listLocked(info, r)
	case "create", "update", "apply":
		decoded, _, err := scheme.Codecs.UniversalDeserializer().Decode(body, nil, nil)
		if err != nil {
			return nil, err
		}
		obj := decoded.(client.Object)
		if review, ok := obj.(*authorizationv1.SelfSubjectAccessReview); ok {
			review.Status.Allowed = true
		}
		if info.Verb == "create" && obj.GetName() != "" && s.objects[info.Resource][nameOf(obj)] != nil {
			return nil, apierrors.NewAlreadyExists(resource, obj.GetName())
		}
		if stored := s.objects[info.Resource][nameOf(obj)]; info.Verb == "update" && stored.GetResourceVersion() != obj.GetResourceVersion() {
			return nil, apierrors.NewConflict(resource, obj.GetName(), errors.New("it has changed"))
		}
		s.putLocked(obj)
		return encode(obj)
	}
	stored := s.objects[info.Resource][info.Namespace+"/"+info.Name]
	if stored == nil {
		return nil, apierrors.NewNotFound(resource, info.Name)
	}
	changed, err := changedBy(info.Verb, stored, body)
	switch {
	case err != nil:
		return nil, err
	case changed.GetResourceVersion() != stored.GetResourceVersion() || changed.GetUID() != stored.GetUID():
		return nil, apierrors.NewConflict(resource, info.Name, errors.New("it has changed"))
	case !equality.Semantic.DeepEqual(changed, stored):
		s.putLocked(changed)
	}
	return encode(changed)
}

// changedBy gives its result the version and the UID that the request is for.
func changedBy(verb string, stored client.Object, body []byte) (client.Object, error) {
	changed := stored.DeepCopyObject().(client.Object)
	switch verb {
	case "delete":
		var options metav1.DeleteOptions
		if _, _, err := scheme.Codecs.UniversalDeserializer().Decode(body, nil, &options); err != nil {
			return nil, err
		}
		if options.GracePeriodSeconds != nil {
			return nil, errors.New("the deletion overrides the pod's termination grace period")
		}
		changed.SetUID(*options.Preconditions.UID)
		changed.SetResourceVersion(*options.Preconditions.ResourceVersion)
		changed.SetDeletionTimestamp(new(metav1.Now()))
	case "patch":
		original, errMarshal := json.Marshal(stored)
		patched, errPatch := strategicpatch.StrategicMergePatch(original, body, stored)
		decoded, _, err := scheme.Codecs.UniversalDeserializer().Decode(patched, nil, nil)
		if err := errors.Join(errMarshal, errPatch, err); err != nil {
			return nil, err
		}
		changed = decoded.(client.Object)
	}
	return changed, nil
}

func (s *apiServer) listLocked(info target, r *http.Request) (io.ReadCloser, error) {
	query := r.URL.Query()
	byLabels, errLabels := labels.Parse(query.Get("labelSelector"))
	byFields, errFields := fields.ParseSelector(query.Get("fieldSelector"))
	if errLabels != nil || errFields != nil || query.Has("sendInitialEvents") {
		return nil, apierrors.NewBadRequest(fmt.Sprint("it cannot serve ", query))
	}
	selects := func(obj client.Object) bool {
		return cmp.Or(info.Namespace, obj.GetNamespace()) == obj.GetNamespace() && byLabels.Matches(labels.Set(obj.GetLabels())) && byFields.Matches(fieldsOf(obj))
	}
	var page struct {
		Metadata metav1.ListMeta `json:"metadata"`
		Items    []client.Object `json:"items"`
	}
	page.Metadata.ResourceVersion = strconv.Itoa(s.version)
	limit, _ := strconv.Atoi(query.Get("limit"))
	after, _ := strconv.Atoi(query.Get("resourceVersion"))
	for _, name := range slices.Sorted(maps.Keys(s.objects[info.Resource])) {
		obj := s.objects[info.Resource][name]
		if version, _ := strconv.Atoi(obj.GetResourceVersion()); name < query.Get("continue") || !selects(obj) || info.Verb == "watch" && version <= after {
			continue
		}
		if limit > 0 && len(page.Items) == limit {
			page.Metadata.Continue = name
			break
		}
		page.Items = append(page.Items, obj)
	}
	if info.Verb == "list" {
		return encode(page)
	}
	w := &watcher{info.Resource, selects, make(chan watch.Event, len(page.Items)+2000)}
	for _, obj := range page.Items {
		w.changes <- watch.Event{Type: watch.Added, Object: obj}
	}
	s.watchers[w] = true
	return s.stream(r, w), nil
}

func (s *apiServer) stream(r *http.Request, w *watcher) io.ReadCloser {
	out, in := io.Pipe()
	stop := context.AfterFunc(r.Context(), func() { _ = in.Close() })
	go func() {
		defer stop()
		defer func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			delete(s.watchers, w)
		}()
		for {
			select {
			case <-r.Context().Done():
				_ = in.Close()
				return
			case change := <-w.changes:
				if json.NewEncoder(in).Encode(metav1.WatchEvent{Type: string(change.Type), Object: runtime.RawExtension{Object: change.Object}}) != nil {
					return
				}
			}
		}
	}()
	return out
}

func fieldsOf(obj client.Object) fields.Set {
	set := fields.Set{"metadata.name": obj.GetName(), "metadata.namespace": obj.GetNamespace()}
	switch obj := obj.(type) {
	case *v1.Pod:
		set["status.phase"] = string(obj.Status.Phase)
	case *v1.Event:
		set["type"], set["reason"], set["involvedObject.kind"], set["involvedObject.name"] = obj.Type, obj.Reason, obj.InvolvedObject.Kind, obj.InvolvedObject.Name
	}
	return set
}
