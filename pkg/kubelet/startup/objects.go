package startup

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// A required Secret or ConfigMap, or a key of one, is missing from a volume or from the environment.
var (
	SecretNotFound       = missing("SecretNotFound", "needs Secret $object, which does not exist", Secret, false)
	SecretKeyNotFound    = missing("SecretKeyNotFound", "needs key $key of Secret $object, which has no such key", Secret, true)
	ConfigMapNotFound    = missing("ConfigMapNotFound", "needs ConfigMap $object, which does not exist", ConfigMap, false)
	ConfigMapKeyNotFound = missing("ConfigMapKeyNotFound", "needs key $key of ConfigMap $object, which has no such key", ConfigMap, true)
)

// injected has the ConfigMaps that a cluster puts into every namespace and every pod, each with its key.
// A new namespace lacks them for a moment, which is no error in any pod.
var injected = map[Object]string{
	{Kind: ConfigMap, Name: "kube-root-ca.crt"}:         "ca.crt",
	{Kind: ConfigMap, Name: "openshift-service-ca.crt"}: "service-ca.crt",
}

// missing returns the cause for a missing object of that kind, or for a missing key of one.
func missing(reason, sentence string, kind ObjectKind, ofKey bool) *Cause {
	return &Cause{
		Reason: reason, Sentence: sentence, Steps: []Step{StepMount, StepConfig}, Period: 2 * time.Second,
		Suspects: func(pod *Pod, site Site) (subjects []Subject) {
			uses, listed := Uses(pod, site), map[Use]bool{}
			for i, use := range uses {
				if !ofKey {
					use.Key = ""
				}
				if use.Kind != kind || listed[use] || !use.mayBeMissing(ofKey) {
					continue
				}
				listed[use] = true
				// They come in the kubelet's order, and before any other fault of the step.
				subjects = append(subjects, Subject{Object: use.Object, Key: use.Key, Order: i - len(uses)})
			}
			return subjects
		},
		Look: func(_ context.Context, v *View, s Suspect) (Finding, error) {
			content, err := v.Read(s.Object)
			if !ofKey {
				return Finding{Holds: !content.Exists()}, err
			}
			return Finding{Holds: content.Exists() && !content.Has(s.Key, s.Site), InFrozenCopy: content.IsImmutable()}, err
		},
		MayBeProvided: Progress.MayMakeSecret,
	}
}

func (u Use) mayBeMissing(ofKey bool) bool {
	injectedKey, isInjected := injected[u.Object]
	switch {
	case u.Optional:
		return false
	case ofKey:
		return u.Key != "" && u.Key != injectedKey
	}
	return !isInjected
}

// driverSyncsWithin is how long after its mount the driver of an inline CSI volume may take to make a Secret, as secrets-store does.
const driverSyncsWithin = 30 * time.Second

// MayMakeSecret reports whether the suspect is about a Secret that the driver of another of the pod's volumes may yet make.
func (p Progress) MayMakeSecret(s Suspect) bool {
	//series:begin causes
	if s.Object.Namespace != "" {
		return false
	}
	//series:end
	return s.Object.Kind == Secret && slices.ContainsFunc(p.drivers, func(site Site) bool { return site != s.Site })
}

// isJustMounted reports whether the inline CSI volume, which is mounted, was first seen so only a moment ago.
func (f *facts) isJustMounted(site Site, now time.Time) bool {
	// After a restart, the driver has had its time under the kubelet that said True.
	if _, seen := f.mountedAt[site]; !seen && f.inherited != nil {
		f.mountedAt[site] = time.Time{}
	} else if !seen {
		f.mountedAt[site] = now
	}
	return now.Sub(f.mountedAt[site]) < driverSyncsWithin
}

// Use is a site's use of an object, or of one key of it.
type Use struct {
	Object
	Key      string
	Optional bool
}

// Uses lists what the site reads, in the order in which the kubelet reads it.
func Uses(pod *Pod, site Site) (uses []Use) {
	add := func(kind ObjectKind, name, key string, optional *bool, items ...v1.KeyToPath) {
		uses = append(uses, Use{Object{Kind: kind, Name: name}, key, ptr.Deref(optional, false)})
		for _, item := range items {
			uses = append(uses, Use{Object{Kind: kind, Name: name}, item.Key, ptr.Deref(optional, false)})
		}
	}
	c, volume := ptr.Deref(site.Container(pod), v1.Container{}), site.Volume(pod)
	for _, from := range c.EnvFrom {
		if s := from.ConfigMapRef; s != nil {
			add(ConfigMap, s.Name, "", s.Optional)
		}
		if s := from.SecretRef; s != nil {
			add(Secret, s.Name, "", s.Optional)
		}
	}
	for _, env := range c.Env {
		from := ptr.Deref(env.ValueFrom, v1.EnvVarSource{})
		if s := from.ConfigMapKeyRef; s != nil {
			add(ConfigMap, s.Name, s.Key, s.Optional)
		}
		if s := from.SecretKeyRef; s != nil {
			add(Secret, s.Name, s.Key, s.Optional)
		}
	}
	if s := volume.Secret; s != nil {
		add(Secret, s.SecretName, "", s.Optional, s.Items...)
	}
	if s := volume.ConfigMap; s != nil {
		add(ConfigMap, s.Name, "", s.Optional, s.Items...)
	}
	for _, source := range ptr.Deref(volume.Projected, v1.ProjectedVolumeSource{}).Sources {
		if s := source.Secret; s != nil {
			add(Secret, s.Name, "", s.Optional, s.Items...)
		}
		if s := source.ConfigMap; s != nil {
			add(ConfigMap, s.Name, "", s.Optional, s.Items...)
		}
	}
	return uses
}
