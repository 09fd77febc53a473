package startup

import (
	"context"
	"errors"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// Node is what a cause can look at. A cause that needs more asserts a wider interface.
type Node interface {
	// Secret and ConfigMap read the caches that the kubelet starts containers from.
	Secret(pod *v1.Pod, name string) (*v1.Secret, error)
	ConfigMap(pod *v1.Pod, name string) (*v1.ConfigMap, error)
	// ReadInterval is the time to leave between such reads. It is zero if the caches follow watches.
	ReadInterval() time.Duration
	// ImageID returns "" if the node lacks the image.
	ImageID(ctx context.Context, image string) (string, error)
}

// ObjectKind is Secret or ConfigMap.
type ObjectKind string

// The kinds.
const (
	Secret    ObjectKind = "Secret"
	ConfigMap ObjectKind = "ConfigMap"
)

// Object names a Secret or a ConfigMap. Namespace is empty for the pod's own.
type Object struct {
	Kind            ObjectKind
	Namespace, Name string
}

// Content is what a read of an object showed. Both fields are nil if it is absent.
type Content struct {
	Secret    *v1.Secret
	ConfigMap *v1.ConfigMap
	err       error
}

// Exists reports whether the object was found.
func (c Content) Exists() bool { return c.Secret != nil || c.ConfigMap != nil }

// Has reports whether the object, which must exist, has a key that the site can read.
func (c Content) Has(key string, site Site) bool {
	if c.Secret != nil {
		_, has := c.Secret.Data[key]
		return has
	}
	_, text := c.ConfigMap.Data[key]
	_, binary := c.ConfigMap.BinaryData[key]
	// The environment never reads binaryData.
	return text || binary && site.Kind == KindVolume
}

// View is one look at the node on behalf of a pod. It reads each object once.
type View struct {
	Node       Node
	Pod        *v1.Pod
	objects    map[Object]Content
	unreadable int
}

// NewView returns a view that has read nothing yet.
func NewView(node Node, pod *v1.Pod) *View {
	return &View{Node: node, Pod: pod, objects: map[Object]Content{}}
}

// maxUnreadable bounds the time that a look takes in an outage, when each read waits a second for its watch.
const maxUnreadable = 3

// Read returns an error if the object can be neither read nor proved absent. Only NotFound proves that.
func (v *View) Read(object Object) (Content, error) {
	content, read := v.objects[object]
	switch {
	case read:
		return content, content.err
	case v.unreadable >= maxUnreadable:
		return content, errors.New("too many objects cannot be read")
	case object.Kind == Secret:
		content.Secret, content.err = v.Node.Secret(v.Pod, object.Name)
	default:
		content.ConfigMap, content.err = v.Node.ConfigMap(v.Pod, object.Name)
	}
	if apierrors.IsNotFound(content.err) {
		content = Content{}
	} else if content.err != nil {
		content = Content{err: content.err}
		v.unreadable++
	}
	v.objects[object] = content
	return content, content.err
}
