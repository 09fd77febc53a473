package apiobject

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

// These are of a PersistentVolumeClaim or a ResourceClaim.
var (
	ClaimAbsent = add(&startup.Cause{
		Reason: "ClaimNotFound", Steps: checks.AtMount,
		Sentence: "needs PersistentVolumeClaim $name, which does not exist",
		// An ephemeral volume's claim comes after its pod.
		Applies:   func(pod *startup.Pod, site startup.Site) bool { return site.Volume(pod).PersistentVolumeClaim != nil },
		Recognize: phrase.Of(ownClaim, `^error processing PVC \S+/(\S+): failed to fetch PVC from API server: persistentvolumeclaims "[^"]+" not found$`),
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.claim(ctx)
		return isAbsent(q.Name, err)
	})
	ClaimLost = add(&startup.Cause{
		Reason: "ClaimUnusable", Steps: checks.AtMount, Blanks: checks.Blanks, Applies: checks.IsClaim,
		Sentence:  "uses $claim, which has lost its PersistentVolume",
		Recognize: phrase.Of(ownClaim, `^error processing PVC \S+/(\S+): PVC is not bound$`),
	}, func(ctx context.Context, q question) (bool, error) {
		claim, err := q.claim(ctx)
		return err == nil && claim.Status.Phase == v1.ClaimLost, err
	})
	ClaimForeign = add(&startup.Cause{
		Reason: "ClaimUnusable", Steps: checks.AtMount, Blanks: checks.Blanks, Applies: checks.IsClaim,
		Sentence:  "is ephemeral, but $claim exists already and was not made for a pod",
		Recognize: phrase.Of(ownClaim, `^PVC \S+/(\S+) was not created for pod `),
	}, func(ctx context.Context, q question) (bool, error) {
		claim, err := q.claim(ctx)
		// That of an earlier pod of this name is about to be collected.
		return err == nil && claim.DeletionTimestamp == nil && !slices.ContainsFunc(claim.OwnerReferences, func(o metav1.OwnerReference) bool { return o.Kind == "Pod" }), err
	})
	MountOptions = add(&startup.Cause{
		Reason: "ClaimUnusable", Steps: checks.AtMount, Blanks: checks.Blanks, Applies: checks.IsClaim,
		Sentence: "uses $claim, whose PersistentVolume has mountOptions though its type takes none",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Name: checks.ClaimName(m.Pod, m.Site)}, true
		}, `^mount options are not supported for this volume type$`),
	}, func(ctx context.Context, q question) (bool, error) {
		claim, err := q.claim(ctx)
		if err != nil {
			return false, err
		}
		pv, err := q.client.CoreV1().PersistentVolumes().Get(ctx, claim.Spec.VolumeName, latest)
		return err == nil && (len(pv.Spec.MountOptions) > 0 || pv.Annotations[v1.MountOptionAnnotation] != ""), err
	})

	DeviceClaimAbsent = add(&startup.Cause{
		Reason: "ClaimNotFound", Steps: checks.AtSandbox, Applies: hasDeviceClaims,
		Sentence: "needs ResourceClaim $name, which does not exist",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			// A claim from a template is made, and made again, by the cluster.
			named := func(c v1.PodResourceClaim) bool { return ptr.Deref(c.ResourceClaimName, "") == m.Group[1] }
			return startup.Subject{Name: m.Group[1]}, slices.ContainsFunc(m.Pod.Spec.ResourceClaims, named)
		}, `^(?:prepare dynamic resources: )?fetch ResourceClaim (\S+): resourceclaims\S* "[^"]+" not found$`),
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.client.ResourceV1().ResourceClaims(q.pod.Namespace).Get(ctx, q.Name, latest)
		return isAbsent(q.Name, err)
	})
	DeviceClaimUnallocated = add(&startup.Cause{
		Reason: "ClaimUnusable", Steps: checks.AtSandbox, Applies: hasDeviceClaims,
		Sentence:  "needs ResourceClaim $name, which the scheduler has not allocated",
		Recognize: phrase.Of(phrase.Name, `^(?:prepare dynamic resources: )?pod \S+ \(\S+\) is not allowed to use ResourceClaim (\S+) \(`),
	}, func(ctx context.Context, q question) (bool, error) {
		// The cluster reserves an allocated claim for a pod that skipped the scheduler, but allocates none.
		claim, err := q.client.ResourceV1().ResourceClaims(q.pod.Namespace).Get(ctx, q.Name, latest)
		return err == nil && claim.Status.Allocation == nil, err
	})
)

func (q question) claim(ctx context.Context) (*v1.PersistentVolumeClaim, error) {
	return q.client.CoreV1().PersistentVolumeClaims(q.pod.Namespace).Get(ctx, q.Name, latest)
}

func ownClaim(m phrase.Match) (startup.Subject, bool) {
	return startup.Subject{Name: m.Group[1]}, m.Group[1] == checks.ClaimName(m.Pod, m.Site)
}

func hasDeviceClaims(pod *startup.Pod, _ startup.Site) bool { return len(pod.Spec.ResourceClaims) > 0 }
