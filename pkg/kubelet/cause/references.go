package cause

import (
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// use is a site's use of an object, or of one key of it.
type use struct {
	Object
	key      string
	optional bool
}

var injectedKeys = map[string]string{"kube-root-ca.crt": "ca.crt", "openshift-service-ca.crt": "service-ca.crt"}

// References returns each fault that the site can have for lack of a required
// object or key, or for a key whose file is in the way of another, for
// [Content.Proves] to judge. The kubelet's own error names only the first.
func References(pod *v1.Pod, site Site) []Fault {
	var faults []Fault
	listed := sets.New[Subject]()
	add := func(is wording, subject Subject) {
		if !listed.Has(subject) {
			listed.Insert(subject)
			faults = append(faults, Fault{Site: site, Step: site.ReadingStep(), Reason: is.reason, Subject: subject, flaw: is.flaw})
		}
	}
	for _, ref := range references(pod, site) {
		// An injected ConfigMap may be late, and comes with its own key. Every pod reads that one.
		injected := !ref.IsSecret && api.IsInjectedConfigMap(ref.Name)
		if ref.optional || injected && ref.key == injectedKeys[ref.Name] {
			continue
		}
		absent, keyAbsent := api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound
		if ref.IsSecret {
			absent, keyAbsent = api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound
		}
		if !injected {
			add(wording{reason: absent}, Subject{Object: ref.Object})
		}
		if ref.key != "" {
			add(wording{reason: keyAbsent}, Subject{Object: ref.Object, Key: ref.key})
		}
	}
	if v := site.volume(pod); v != nil {
		files := layoutOf(v)
		for _, key := range files.keysInTheWay() {
			add(wording{api.ReasonInvalidVolume, keyInTheWay}, key)
		}
	}
	return faults
}

// ObjectNames returns the names of the Secrets and ConfigMaps that the pod's sites read.
func ObjectNames(pod *v1.Pod) sets.Set[string] {
	names := sets.New[string]()
	for site := range Sites(pod) {
		for _, ref := range references(pod, site) {
			names.Insert(ref.Name)
		}
	}
	return names
}

const secretKind, configMapKind = true, false

type referenceList []use

func (l *referenceList) add(isSecret bool, name, key string, optional *bool) {
	*l = append(*l, use{Object{isSecret, name}, key, ptr.Deref(optional, false)})
}

func (l *referenceList) addItems(isSecret bool, name string, items []v1.KeyToPath, optional *bool) {
	l.add(isSecret, name, "", optional)
	for _, item := range items {
		l.add(isSecret, name, item.Key, optional)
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
