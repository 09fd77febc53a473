package cause

import (
	"strings"

	v1 "k8s.io/api/core/v1"
)

// item matches an error on its own, or in the list that a projected volume makes of its sources' errors.
func item(pattern string) string { return `(?:^\[?|, )` + pattern + `(?:\]?$|, )` }

const csi = `^kubernetes\.io/csi: `

// A driver's own error starts with "rpc error", so it matches none of these.
var volumePhrases = []phrase{

	says(Kubelet, StepMount, driverSecretAbsent,
		`^(?:fetching|kubernetes\.io/csi: (?:\S+ )?failed to get|expander\.NodeExpand failed to get|couldn't get) (?:Node\w+SecretRef|secret) ([^/ ]+)/([^: ]+).*: secrets "[^"]+" not found$`, driverSecret),
	says(Kubelet, StepMount, accountAbsent, item(`failed to fetch token: serviceaccounts "([^"]+)" not found`), ownAccount),
	says(Kubelet, StepMount, accountAbsent, csi+`.*token attributes: failed to fetch token: serviceaccounts "([^"]+)" not found$`, ownAccount),
	says(Kubelet, StepMount, bundleAbsent, item(`while getting ClusterTrustBundle: \S+ "([^"]+)" not found`), filled(nameInGroup)),
	says(Kubelet, StepMount, signerHasNoBundle, item(`combination of signerName and labelSelector matched zero ClusterTrustBundles`), bundleSigner),
	says(Kubelet, StepMount, driverUnlisted, csi+`.*: volume mode "Ephemeral" not supported by driver (\S+) \(no CSIDriver object\)$`, nameInGroup),
	says(Kubelet, StepMount, noDriverMode, csi+`.*: volume mode "(\w+)" not supported by driver (\S+) \(only supports `, func(m match) (Subject, bool) {
		return Subject{Name: m.group[2], Value: m.group[1]}, true
	}),

	// An ephemeral volume's claim comes after its pod.
	says(Kubelet, StepMount, claimAbsent, `^error processing PVC \S+/(\S+): failed to fetch PVC from API server: persistentvolumeclaims "[^"]+" not found$`, func(m match) (Subject, bool) {
		subject, ok := ownClaim(m)
		return subject, ok && m.volume().Ephemeral == nil
	}),
	says(Kubelet, StepMount, claimLost, `^error processing PVC \S+/(\S+): PVC is not bound$`, ownClaim),
	says(Kubelet, StepMount, claimForeign, `^PVC \S+/(\S+) was not created for pod `, ownClaim),

	says(Mount, StepMount, noProgram, `(?s)^mount failed: .*-t nfs .*(?:unknown filesystem type 'nfs4?'|need a /sbin/mount\.<type> helper program)`, func(m match) (Subject, bool) {
		return Subject{Value: "nfs"}, m.isClaim() || m.volume().NFS != nil
	}),
}

// volume returns an empty one for a PersistentVolume.
func (m match) volume() *v1.Volume {
	if v := m.site.volume(m.pod); v != nil {
		return v
	}
	return &v1.Volume{}
}

func (m match) isClaim() bool { return !m.site.In(m.pod) || isClaim(m.volume()) }

func nameInGroup(m match) (Subject, bool) { return Subject{Name: m.group[1]}, true }

// filled allows only the volumes that the kubelet fills itself.
func filled(then agreement) agreement {
	return func(m match) (Subject, bool) {
		subject, ok := then(m)
		return subject, ok && isFilled(m.volume())
	}
}

func driverSecret(m match) (Subject, bool) {
	subject, v := Subject{Object: Object{secretKind, m.group[2]}}, m.volume()
	if m.group[1] != m.pod.Namespace {
		subject.Namespace = m.group[1]
	}
	return subject, m.isClaim() || v.CSI != nil || v.ISCSI != nil || v.FlexVolume != nil
}

// ownAccount leaves out "default", which the cluster makes again by itself.
func ownAccount(m match) (Subject, bool) {
	return Subject{Name: m.group[1]}, m.group[1] == m.pod.Spec.ServiceAccountName && m.group[1] != "default"
}

func bundleSigner(m match) (Subject, bool) {
	var signers []string
	for _, source := range signerBundles(m.volume()) {
		signers = append(signers, *source.SignerName)
	}
	signer, some := only(signers)
	return Subject{Name: signer}, some
}

func certificateSigner(v *v1.Volume) (Subject, bool) {
	var signers []string
	for _, source := range projectedSources(v) {
		if source.PodCertificate != nil {
			signers = append(signers, source.PodCertificate.SignerName)
		}
	}
	signer, some := only(signers)
	return Subject{Name: signer}, some
}

func ownClaim(m match) (Subject, bool) {
	return Subject{Name: m.group[1]}, m.group[1] == m.site.claimName(m.pod)
}

// isOwnDirectory reports whether the path is one that the kubelet keeps for the pod, and not the user's.
func (m match) isOwnDirectory(path string) bool {
	return strings.Contains(path, "/pods/"+string(m.pod.UID)+"/") || strings.Contains(path, "/plugins/kubernetes.io")
}
