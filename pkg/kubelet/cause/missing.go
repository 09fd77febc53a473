package cause

import (
	"slices"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/podstartup/podstartup/pkg/api"
)

// Objects reads Secrets and ConfigMaps. Only NotFound proves that one is absent.
type Objects interface {
	GetSecret(namespace, name string) (*v1.Secret, error)
	GetConfigMap(namespace, name string) (*v1.ConfigMap, error)
}

// maxUnreadable bounds the time that a check takes in an outage, when each read
// waits a second for its cache.
const maxUnreadable = 3

// MissingReferences returns a cause for each required object or key that the
// site lacks. The kubelet's own error names only the first, and is untyped for a key.
//
// An object that cannot be read proves nothing either way: the causes about it
// that are in known stand, and no new one is added.
func MissingReferences(pod *v1.Pod, site Site, objects Objects, known []Cause) []Cause {
	var causes []Cause
	reader := objectReader{objects: objects, namespace: pod.Namespace, seen: map[object]content{}}
	for _, ref := range references(pod, site) {
		if ref.optional || ref.kind == configMapKind && api.IsInjectedConfigMap(ref.name) {
			continue
		}
		absent := newCause(site, ref.kind.notFound, "needs "+ref.kind.name+" %s, which does not exist", ref.name)
		keyAbsent := newCause(site, ref.kind.keyAbsent, "needs key %s of "+ref.kind.name+" %s, which has no such key", ref.key, ref.name)
		add := func(c Cause, holds bool) {
			if holds && !slices.Contains(causes, c) {
				causes = append(causes, c)
			}
		}
		switch got := reader.read(ref.object); {
		case got.unreadable:
			add(absent, slices.Contains(known, absent))
			add(keyAbsent, slices.Contains(known, keyAbsent))
		case got.absent:
			add(absent, true)
		case ref.key != "":
			add(keyAbsent, !got.has(ref.key, site))
		}
	}
	return causes
}

type content struct {
	absent, unreadable bool
	secret             *v1.Secret
	configMap          *v1.ConfigMap
}

func (c content) has(key string, site Site) bool {
	if c.secret != nil {
		_, ok := c.secret.Data[key]
		return ok
	}
	_, text := c.configMap.Data[key]
	_, binary := c.configMap.BinaryData[key]
	// The environment never reads binaryData.
	return text || binary && site.Kind == KindVolume
}

// objectReader reads each object once, so that one check sees one version of it.
type objectReader struct {
	objects    Objects
	namespace  string
	seen       map[object]content
	unreadable int
}

func (r *objectReader) read(o object) content {
	if c, ok := r.seen[o]; ok {
		return c
	}
	if r.unreadable >= maxUnreadable {
		return content{unreadable: true}
	}
	var c content
	var err error
	if o.kind == secretKind {
		c.secret, err = r.objects.GetSecret(r.namespace, o.name)
	} else {
		c.configMap, err = r.objects.GetConfigMap(r.namespace, o.name)
	}
	c.absent = apierrors.IsNotFound(err)
	if c.unreadable = err != nil && !c.absent; c.unreadable {
		r.unreadable++
	}
	r.seen[o] = c
	return c
}
