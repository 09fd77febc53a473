package cause

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

type objectKind struct {
	name                string
	notFound, keyAbsent api.Reason
}

var (
	secretKind    = objectKind{"Secret", api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound}
	configMapKind = objectKind{"ConfigMap", api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound}
)

type object struct {
	kind objectKind
	name string
}

// reference is a site's use of an object, or of one key of it.
type reference struct {
	object
	key      string
	optional bool
}

// ObjectNames returns the names of the Secrets and ConfigMaps that the pod's sites read.
func ObjectNames(pod *v1.Pod) sets.Set[string] {
	names := sets.New[string]()
	for site := range Sites(pod) {
		for _, ref := range references(pod, site) {
			names.Insert(ref.name)
		}
	}
	return names
}

type referenceList []reference

func (l *referenceList) add(kind objectKind, name, key string, optional *bool) {
	*l = append(*l, reference{object{kind, name}, key, ptr.Deref(optional, false)})
}

func (l *referenceList) addItems(kind objectKind, name string, items []v1.KeyToPath, optional *bool) {
	l.add(kind, name, "", optional)
	for _, item := range items {
		l.add(kind, name, item.Key, optional)
	}
}

// references lists what the site reads, in the order in which the kubelet reads it.
func references(pod *v1.Pod, site Site) referenceList {
	if c := site.container(pod); c != nil {
		return envReferences(c)
	}
	if v := site.volume(pod); v != nil {
		return volumeReferences(v)
	}
	return nil
}

func envReferences(c *v1.Container) (refs referenceList) {
	for _, from := range c.EnvFrom {
		if s := from.ConfigMapRef; s != nil {
			refs.add(configMapKind, s.Name, "", s.Optional)
		}
		if s := from.SecretRef; s != nil {
			refs.add(secretKind, s.Name, "", s.Optional)
		}
	}
	for _, env := range c.Env {
		if env.ValueFrom == nil {
			continue
		}
		if s := env.ValueFrom.ConfigMapKeyRef; s != nil {
			refs.add(configMapKind, s.Name, s.Key, s.Optional)
		}
		if s := env.ValueFrom.SecretKeyRef; s != nil {
			refs.add(secretKind, s.Name, s.Key, s.Optional)
		}
	}
	return refs
}

func volumeReferences(v *v1.Volume) (refs referenceList) {
	if s := v.Secret; s != nil {
		refs.addItems(secretKind, s.SecretName, s.Items, s.Optional)
	}
	if s := v.ConfigMap; s != nil {
		refs.addItems(configMapKind, s.Name, s.Items, s.Optional)
	}
	for _, source := range projectedSources(v) {
		if s := source.Secret; s != nil {
			refs.addItems(secretKind, s.Name, s.Items, s.Optional)
		}
		if s := source.ConfigMap; s != nil {
			refs.addItems(configMapKind, s.Name, s.Items, s.Optional)
		}
	}
	return refs
}
