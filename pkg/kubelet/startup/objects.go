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

// injected has the ConfigMaps that the cluster creates in every namespace, each with its key. A new namespace lacks them for a moment.
var injected = map[Object]string{
	{Kind: ConfigMap, Name: "kube-root-ca.crt"}:         "ca.crt",
	{Kind: ConfigMap, Name: "openshift-service-ca.crt"}: "service-ca.crt",
}

func missing(reason, sentence string, kind ObjectKind, ofKey bool) *Cause {
	return &Cause{
		Reason: reason, Sentence: sentence, Steps: []Step{StepMount, StepConfig}, Period: 2 * time.Second,
		Suspects: func(pod *v1.Pod, site Site) (subjects []Subject) {
			uses, listed := Uses(pod, site), map[Use]bool{}
			for i, use := range uses {
				ownKey, isInjected := injected[use.Object]
				mayLack := use.Key != "" && use.Key != ownKey
				if !ofKey {
					use.Key, mayLack = "", !isInjected
				}
				if mayLack && use.Kind == kind && !use.Optional && !listed[use] {
					listed[use] = true
					// They come in the kubelet's order, and before any other fault of the step.
					subjects = append(subjects, Subject{Object: use.Object, Key: use.Key, Order: i - len(uses)})
				}
			}
			return subjects
		},
		Look: func(_ context.Context, v *View, s Suspect) (Finding, error) {
			content, err := v.Read(s.Object)
			holds := !content.Exists()
			if ofKey {
				holds = content.Exists() && !content.Has(s.Key, s.Site)
			}
			return Finding{Holds: holds, Rest: v.Node.ReadInterval()}, err
		},
		MayBeProvided: Progress.MayMakeSecret,
	}
}

// MayMakeSecret reports whether the pod has an inline CSI volume that is still to be mounted.
// A driver such as secrets-store makes Secrets when it mounts one.
func (p Progress) MayMakeSecret(s Suspect) bool {
	return s.Object.Kind == Secret && s.Object.Namespace == "" && slices.ContainsFunc(Sites(p.Pod), func(site Site) bool {
		return site != s.Site && site.Volume(p.Pod).CSI != nil && p.Passed[site] < StepMount && len(site.HoldsUp(p.Pod)) > 0
	})
}

// Use is a site's use of an object, or of one key of it.
type Use struct {
	Object
	Key      string
	Optional bool
}

// Uses lists what the site reads, in the order in which the kubelet reads it.
func Uses(pod *v1.Pod, site Site) (uses []Use) {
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
