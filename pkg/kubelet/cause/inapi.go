package cause

import (
	"cmp"
	"context"
	"errors"
	"slices"

	certificatesv1 "k8s.io/api/certificates/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	resourcev1 "k8s.io/api/resource/v1"
	storagev1 "k8s.io/api/storage/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// API reads objects from the API server, past every cache.
type API interface {
	Secret(ctx context.Context, namespace, name string) (*v1.Secret, error)
	ServiceAccount(ctx context.Context, namespace, name string) (*v1.ServiceAccount, error)
	Claim(ctx context.Context, namespace, name string) (*v1.PersistentVolumeClaim, error)
	PersistentVolume(ctx context.Context, name string) (*v1.PersistentVolume, error)
	ResourceClaim(ctx context.Context, namespace, name string) (*resourcev1.ResourceClaim, error)
	RuntimeClass(ctx context.Context, name string) (*nodev1.RuntimeClass, error)
	CSIDriver(ctx context.Context, name string) (*storagev1.CSIDriver, error)
	TrustBundle(ctx context.Context, name string) (*certificatesv1.ClusterTrustBundle, error)
	// HasTrustBundle reports whether the signer has one with these labels.
	HasTrustBundle(ctx context.Context, signer, labelSelector string) (bool, error)
}

// CheckAPI returns what is wrong now with the object of a fault whose evidence is
// [InAPI], if anything. An error, such as a refusal or a time-out, proves nothing either way.
func CheckAPI(ctx context.Context, live API, pod *v1.Pod, f Fault) (_ Fault, wrong bool, err error) {
	switch f.flaw {
	case driverSecretAbsent:
		_, err = live.Secret(ctx, cmp.Or(f.Namespace, pod.Namespace), f.Object.Name)
		return absent(f, f.Object.Name, err)
	case accountAbsent:
		_, err = live.ServiceAccount(ctx, pod.Namespace, f.Name)
	case bundleAbsent:
		_, err = live.TrustBundle(ctx, f.Name)
	case classAbsent:
		_, err = live.RuntimeClass(ctx, f.Name)
	case driverUnlisted:
		_, err = live.CSIDriver(ctx, f.Name)
	case claimAbsent:
		_, err = live.Claim(ctx, pod.Namespace, f.Name)
	case deviceClaimAbsent:
		_, err = live.ResourceClaim(ctx, pod.Namespace, f.Name)
	case signerHasNoBundle:
		return checkSigners(ctx, live, pod, f)
	default:
		wrong, err = isUnusable(ctx, live, pod, f)
		return f, wrong, ignoreNotFound(err)
	}
	return absent(f, f.Name, err)
}

// absent tells an object that is not found from a whole API that is not served.
func absent(f Fault, name string, err error) (Fault, bool, error) {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	if ok && apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) && status.ErrStatus.Details != nil && status.ErrStatus.Details.Name == name {
		return f, true, nil
	}
	return f, false, err
}

func isUnusable(ctx context.Context, live API, pod *v1.Pod, f Fault) (bool, error) {
	switch f.flaw {
	case deviceClaimUnallocated:
		// The cluster reserves an allocated claim for a pod that skipped the scheduler, but allocates none.
		claim, err := live.ResourceClaim(ctx, pod.Namespace, f.Name)
		return err == nil && claim.Status.Allocation == nil, err
	case noDriverMode:
		driver, err := live.CSIDriver(ctx, f.Name)
		return err == nil && !slices.Contains(driver.Spec.VolumeLifecycleModes, storagev1.VolumeLifecycleMode(f.Value)), err
	}
	claim, err := live.Claim(ctx, pod.Namespace, f.Name)
	switch {
	case err != nil:
		return false, err
	case f.flaw == claimLost:
		return claim.Status.Phase == v1.ClaimLost, nil
	case f.flaw == claimForeign:
		// That of an earlier pod of this name is about to be collected.
		return claim.DeletionTimestamp == nil && !slices.ContainsFunc(claim.OwnerReferences, func(o metav1.OwnerReference) bool { return o.Kind == "Pod" }), nil
	}
	pv, err := live.PersistentVolume(ctx, claim.Spec.VolumeName)
	return err == nil && (len(pv.Spec.MountOptions) > 0 || pv.Annotations[v1.MountOptionAnnotation] != ""), err
}

func checkSigners(ctx context.Context, live API, pod *v1.Pod, f Fault) (Fault, bool, error) {
	for _, source := range signerBundles(f.Site.volume(pod)) {
		f.Name = *source.SignerName
		// No selector matches nothing, and an empty one everything.
		if source.LabelSelector == nil {
			return f, true, nil
		}
		selector, err := metav1.LabelSelectorAsSelector(source.LabelSelector)
		if err != nil {
			return f, false, err
		}
		if has, err := live.HasTrustBundle(ctx, f.Name, selector.String()); !has {
			return f, err == nil, err
		}
	}
	return f, false, nil
}

// signerBundles returns the volume's required sources that choose trust bundles by their signer.
func signerBundles(v *v1.Volume) (sources []*v1.ClusterTrustBundleProjection) {
	for _, source := range projectedSources(v) {
		if bundle := source.ClusterTrustBundle; bundle != nil && bundle.SignerName != nil && !ptr.Deref(bundle.Optional, false) {
			sources = append(sources, bundle)
		}
	}
	return sources
}
