package startup

import (
	"context"
	"errors"

	certificatesv1 "k8s.io/api/certificates/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	certificatesv1client "k8s.io/client-go/kubernetes/typed/certificates/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	nodev1client "k8s.io/client-go/kubernetes/typed/node/v1"
	resourcev1client "k8s.io/client-go/kubernetes/typed/resource/v1"
	storagev1client "k8s.io/client-go/kubernetes/typed/storage/v1"
)

// Clients read past the kubelet's caches. A standalone kubelet has none.
type Clients struct {
	Core           corev1client.CoreV1Interface
	RuntimeClasses nodev1client.RuntimeClassInterface
	ResourceClaims resourcev1client.ResourceClaimsGetter
	CSIDrivers     storagev1client.CSIDriverInterface
	TrustBundles   certificatesv1client.ClusterTrustBundleInterface
}

var errNoClient = errors.New("the kubelet has no API server")

// liveAPI implements cause.API.
type liveAPI Clients

func (l liveAPI) Secret(ctx context.Context, namespace, name string) (*v1.Secret, error) {
	return l.Core.Secrets(namespace).Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) ServiceAccount(ctx context.Context, namespace, name string) (*v1.ServiceAccount, error) {
	return l.Core.ServiceAccounts(namespace).Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) Claim(ctx context.Context, namespace, name string) (*v1.PersistentVolumeClaim, error) {
	return l.Core.PersistentVolumeClaims(namespace).Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) PersistentVolume(ctx context.Context, name string) (*v1.PersistentVolume, error) {
	return l.Core.PersistentVolumes().Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) ResourceClaim(ctx context.Context, namespace, name string) (*resourcev1.ResourceClaim, error) {
	if l.ResourceClaims == nil {
		return nil, errNoClient
	}
	return l.ResourceClaims.ResourceClaims(namespace).Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) RuntimeClass(ctx context.Context, name string) (*nodev1.RuntimeClass, error) {
	if l.RuntimeClasses == nil {
		return nil, errNoClient
	}
	return l.RuntimeClasses.Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) CSIDriver(ctx context.Context, name string) (*storagev1.CSIDriver, error) {
	if l.CSIDrivers == nil {
		return nil, errNoClient
	}
	return l.CSIDrivers.Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) TrustBundle(ctx context.Context, name string) (*certificatesv1.ClusterTrustBundle, error) {
	if l.TrustBundles == nil {
		return nil, errNoClient
	}
	return l.TrustBundles.Get(ctx, name, metav1.GetOptions{})
}

func (l liveAPI) HasTrustBundle(ctx context.Context, signer, labelSelector string) (bool, error) {
	if l.TrustBundles == nil {
		return false, errNoClient
	}
	list, err := l.TrustBundles.List(ctx, metav1.ListOptions{
		FieldSelector: fields.OneTermEqualSelector("spec.signerName", signer).String(), LabelSelector: labelSelector, Limit: 1,
	})
	return err == nil && (len(list.Items) > 0 || list.Continue != ""), err
}
