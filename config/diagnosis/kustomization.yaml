# The same as ../policy, with the policy to start from, and the permission that FailPod needs on stock nodes.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podstartup-system
resources:
  - ../policy
configMapGenerator:
  - name: podstartup-policy
    behavior: replace
    files: [policy.yaml]
    options: {disableNameSuffixHash: true}
patches:
  - {target: {kind: ClusterRole}, path: rbac-patch.yaml}
