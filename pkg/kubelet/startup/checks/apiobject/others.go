package apiobject

import (
	"cmp"
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

// csi starts the errors of the kubelet's own CSI code. A driver's start with "rpc error", and match nothing here.
const csi = `^kubernetes\.io/csi: `

// These are of the other objects that a volume or the sandbox needs.
var (
	DriverSecretAbsent = add(&startup.Cause{
		Reason: "SecretNotFound", Steps: checks.AtMount,
		Sentence: "needs Secret $object for its driver, and that does not exist",
		Blanks: map[string]func(startup.Subject) string{"object": func(s startup.Subject) string {
			if s.Object.Namespace == "" {
				return startup.Quote(s.Object.Name)
			}
			return startup.Quote(s.Object.Name) + " of namespace " + startup.Quote(s.Object.Namespace)
		}},
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			v := site.Volume(pod)
			return checks.IsClaim(pod, site) || v.CSI != nil || v.ISCSI != nil || v.FlexVolume != nil
		},
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			secret := startup.Object{Kind: startup.Secret, Name: m.Group[2]}
			if m.Group[1] != m.Pod.Namespace {
				secret.Namespace = m.Group[1]
			}
			return startup.Subject{Object: secret}, true
		}, `^(?:fetching|kubernetes\.io/csi: (?:\S+ )?failed to get|expander\.NodeExpand failed to get|couldn't get) (?:Node\w+SecretRef|secret) ([^/ ]+)/([^: ]+).*: secrets "[^"]+" not found$`),
		MayBeProvided: startup.Progress.MayMakeSecret,
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.client.CoreV1().Secrets(cmp.Or(q.Object.Namespace, q.pod.Namespace)).Get(ctx, q.Object.Name, latest)
		return isAbsent(q.Object.Name, err)
	})
	AccountAbsent = add(&startup.Cause{
		Reason: "ServiceAccountNotFound", Steps: checks.AtMount,
		Sentence: "needs a token for ServiceAccount $name, which does not exist",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			// The cluster makes "default" again by itself.
			return startup.Subject{Name: m.Group[1]}, m.Group[1] == m.Pod.Spec.ServiceAccountName && m.Group[1] != "default"
		}, phrase.Item(`failed to fetch token: serviceaccounts "([^"]+)" not found`), csi+`.*token attributes: failed to fetch token: serviceaccounts "([^"]+)" not found$`),
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.client.CoreV1().ServiceAccounts(q.pod.Namespace).Get(ctx, q.Name, latest)
		return isAbsent(q.Name, err)
	})
	BundleAbsent = add(&startup.Cause{
		Reason: "ClusterObjectNotFound", Steps: checks.AtMount,
		Sentence:  "needs ClusterTrustBundle $name, which does not exist",
		Applies:   func(pod *startup.Pod, site startup.Site) bool { return site.Volume(pod).Projected != nil },
		Recognize: phrase.Of(phrase.Name, phrase.Item(`while getting ClusterTrustBundle: \S+ "([^"]+)" not found`)),
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.client.CertificatesV1().ClusterTrustBundles().Get(ctx, q.Name, latest)
		return isAbsent(q.Name, err)
	})
	SignerHasNoBundle = add(&startup.Cause{
		Reason: "ClusterObjectNotFound", Steps: checks.AtMount, Blanks: checks.Blanks,
		Sentence: "needs a ClusterTrustBundle of $signer, and none matches its labelSelector",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			var signers []startup.Subject
			for _, source := range signerBundles(m.Site.Volume(m.Pod)) {
				signers = append(signers, startup.Subject{Name: *source.SignerName})
			}
			return checks.Only(signers)
		}, phrase.Item(`combination of signerName and labelSelector matched zero ClusterTrustBundles`)),
	}, lacksBundle)
	DriverUnlisted = add(&startup.Cause{
		Reason: "ClusterObjectNotFound", Steps: checks.AtMount,
		Sentence:  "is inline and so needs CSIDriver $name, which does not exist",
		Recognize: phrase.Of(phrase.Name, csi+`.*: volume mode "Ephemeral" not supported by driver (\S+) \(no CSIDriver object\)$`),
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.client.StorageV1().CSIDrivers().Get(ctx, q.Name, latest)
		return isAbsent(q.Name, err)
	})
	DriverLacksMode = add(&startup.Cause{
		Reason: "VolumeSourceUnusable", Steps: checks.AtMount,
		Sentence: "uses CSIDriver $name, whose volumeLifecycleModes lack $value",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return checks.IsClaim(pod, site) || site.Volume(pod).CSI != nil
		},
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Name: m.Group[2], Value: m.Group[1]}, true
		}, csi+`.*: volume mode "(\w+)" not supported by driver (\S+) \(only supports `),
	}, func(ctx context.Context, q question) (bool, error) {
		driver, err := q.client.StorageV1().CSIDrivers().Get(ctx, q.Name, latest)
		return err == nil && !slices.Contains(driver.Spec.VolumeLifecycleModes, storagev1.VolumeLifecycleMode(q.Value)), err
	})
	RuntimeClassAbsent = add(&startup.Cause{
		Reason: "ClusterObjectNotFound", Steps: checks.AtSandbox,
		Sentence: "needs RuntimeClass $name, which does not exist",
		Applies:  func(pod *startup.Pod, _ startup.Site) bool { return pod.Spec.RuntimeClassName != nil },
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Name: m.Group[1]}, m.Group[1] == *m.Pod.Spec.RuntimeClassName
		}, `^runtimeclass\S* "([^"]+)" not found$`),
	}, func(ctx context.Context, q question) (bool, error) {
		_, err := q.client.NodeV1().RuntimeClasses().Get(ctx, q.Name, latest)
		return isAbsent(q.Name, err)
	})
)

// signerBundles returns the volume's required sources that choose trust bundles by their signer.
func signerBundles(v *v1.VolumeSource) (sources []*v1.ClusterTrustBundleProjection) {
	for _, source := range checks.Projections(v) {
		if bundle := source.ClusterTrustBundle; bundle != nil && bundle.SignerName != nil && !ptr.Deref(bundle.Optional, false) {
			sources = append(sources, bundle)
		}
	}
	return sources
}

func lacksBundle(ctx context.Context, q question) (bool, error) {
	for _, source := range signerBundles(q.Site.Volume(q.pod)) {
		// No selector matches nothing, and an empty one everything.
		if source.LabelSelector == nil {
			return true, nil
		}
		selector, err := metav1.LabelSelectorAsSelector(source.LabelSelector)
		if err != nil {
			return false, err
		}
		list, err := q.client.CertificatesV1().ClusterTrustBundles().List(ctx, metav1.ListOptions{
			FieldSelector: fields.OneTermEqualSelector("spec.signerName", *source.SignerName).String(), LabelSelector: selector.String(), Limit: 1,
		})
		if err != nil || len(list.Items) == 0 && list.Continue == "" {
			return err == nil, err
		}
	}
	return false, nil
}
