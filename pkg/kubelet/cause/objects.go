package cause

import (
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
)

// Objects reads Secrets and ConfigMaps. Only NotFound proves that one is absent.
type Objects interface {
	GetSecret(namespace, name string) (*v1.Secret, error)
	GetConfigMap(namespace, name string) (*v1.ConfigMap, error)
}

// Object names a Secret or a ConfigMap in the pod's namespace.
type Object struct {
	IsSecret bool
	Name     string
}

// Content is what one read of an object showed. Its zero value is an absent object.
type Content struct {
	// Version is the object's resourceVersion.
	Version   string
	Immutable bool

	secret    *v1.Secret
	configMap *v1.ConfigMap
}

// Read returns an error only if the object can be neither read nor proved absent.
func (o Object) Read(objects Objects, namespace string) (Content, error) {
	if o.IsSecret {
		secret, err := objects.GetSecret(namespace, o.Name)
		if err != nil {
			return Content{}, ignoreNotFound(err)
		}
		return Content{Version: secret.ResourceVersion, Immutable: ptr.Deref(secret.Immutable, false), secret: secret}, nil
	}
	configMap, err := objects.GetConfigMap(namespace, o.Name)
	if err != nil {
		return Content{}, ignoreNotFound(err)
	}
	return Content{Version: configMap.ResourceVersion, Immutable: ptr.Deref(configMap.Immutable, false), configMap: configMap}, nil
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}

// Proves reports whether one of the faults from [References] holds for this content.
func (c Content) Proves(f Fault) bool {
	absent := c.secret == nil && c.configMap == nil
	if absent || f.Key == "" {
		return absent && f.Key == ""
	}
	return c.hasKey(f) == (f.flaw == keyInTheWay)
}

func (c Content) hasKey(f Fault) bool {
	if c.secret != nil {
		_, has := c.secret.Data[f.Key]
		return has
	}
	_, text := c.configMap.Data[f.Key]
	_, binary := c.configMap.BinaryData[f.Key]
	// The environment never reads binaryData.
	return text || binary && f.Site.Kind == KindVolume
}
