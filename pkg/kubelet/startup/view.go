package startup

import (
	"context"
	"errors" //series:listeners

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
)

// Node is what a cause can look at. A cause that needs more asserts a wider interface.
type Node interface {
	// Secret and ConfigMap look into the caches that the kubelet starts containers from. They must not change what those serve.
	Secret(pod *v1.Pod, name string) (*v1.Secret, error)
	ConfigMap(pod *v1.Pod, name string) (*v1.ConfigMap, error)
	// ImageID returns "" if the node lacks the image, or if a pod with these pull Secrets may not use it.
	ImageID(ctx context.Context, pod *v1.Pod, image string, pullSecrets []v1.Secret) (string, error)
}

// ObjectKind is Secret or ConfigMap.
type ObjectKind string

// The kinds.
const (
	Secret    ObjectKind = "Secret"
	ConfigMap ObjectKind = "ConfigMap"
)

// Object names a Secret or a ConfigMap.
type Object struct {
	Kind ObjectKind
	Name string
	//series:begin causes
	// Namespace is empty for the pod's own.
	Namespace string
	//series:end
}

// Content is what a read of an object showed. Both fields are nil if it is absent.
type Content struct {
	Secret    *v1.Secret
	ConfigMap *v1.ConfigMap
	err       error
}

// Exists reports whether the object was found.
func (c Content) Exists() bool { return c.Secret != nil || c.ConfigMap != nil }

// IsImmutable reports whether the object exists, and is immutable.
func (c Content) IsImmutable() bool {
	if c.Secret != nil {
		return ptr.Deref(c.Secret.Immutable, false)
	}
	return c.ConfigMap != nil && ptr.Deref(c.ConfigMap.Immutable, false)
}

// Has reports whether the object, which must exist, has a key that the site can read.
func (c Content) Has(key string, site Site) bool {
	if c.Secret != nil {
		_, has := c.Secret.Data[key]
		return has
	}
	_, text := c.ConfigMap.Data[key]
	_, binary := c.ConfigMap.BinaryData[key]
	// The environment never reads binaryData.
	return text || (binary && site.Kind == KindVolume)
}

// View is one look at the node on behalf of a pod. It reads each object once.
type View struct {
	Node         Node
	Pod          *Pod
	objects      map[Object]Content
	unreadable   int                  //series:listeners
	environments map[Site]environment //series:causes
}

// NewView returns a view that has read nothing yet.
func NewView(node Node, pod *Pod) *View {
	return &View{Node: node, Pod: pod, objects: map[Object]Content{}}
}

//series:begin listeners

// maxUnreadable bounds the time that a look takes in an outage, when each read waits a second for its watch. A pod's worker may be waiting for it.
const maxUnreadable = 3

//series:end

// Read returns an error if the object can be neither read nor proved absent. Only NotFound proves that.
func (v *View) Read(object Object) (Content, error) {
	content, read := v.objects[object]
	switch {
	case read:
		return content, content.err
	//series:begin listeners
	case v.unreadable >= maxUnreadable:
		return content, errors.New("too many objects cannot be read")
	//series:end
	case object.Kind == Secret:
		content.Secret, content.err = v.Node.Secret(v.Pod.Pod, object.Name)
	default:
		content.ConfigMap, content.err = v.Node.ConfigMap(v.Pod.Pod, object.Name)
	}
	if apierrors.IsNotFound(content.err) {
		content = Content{}
	} else if content.err != nil {
		content = Content{err: content.err}
		v.unreadable++ //series:listeners
	}
	v.objects[object] = content
	return content, content.err
}

// ImageID returns "" unless the node has the image and the pod may use it. While a pull Secret
// cannot be read it returns an error, and it does so whether or not the image is there.
func (v *View) ImageID(ctx context.Context, image string) (string, error) {
	var pullSecrets []v1.Secret
	for _, ref := range v.Pod.Spec.ImagePullSecrets {
		// The API allows an empty name, which the kubelet ignores.
		if ref.Name == "" {
			continue
		}
		content, err := v.Read(Object{Kind: Secret, Name: ref.Name})
		if err != nil {
			return "", err
		}
		if content.Exists() {
			pullSecrets = append(pullSecrets, *content.Secret)
		}
	}
	return v.Node.ImageID(ctx, v.Pod.Pod, image, pullSecrets)
}

//series:begin causes

type environment struct {
	variables []v1.EnvVar
	err       error
}

// Environment returns a container's variables. They are built once for a view, however many faults depend on them.
func (v *View) Environment(site Site, build func() ([]v1.EnvVar, error)) ([]v1.EnvVar, error) {
	env, built := v.environments[site]
	if !built {
		if v.environments == nil {
			v.environments = map[Site]environment{}
		}
		env.variables, env.err = build()
		v.environments[site] = env
	}
	return env.variables, env.err
}

// ForgetEnvironments has the variables built again when they are next asked for.
func (v *View) ForgetEnvironments() { v.environments = nil }

//series:end
