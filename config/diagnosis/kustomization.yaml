# The controller with a policy that infers causes, and the permissions for that.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podstartup-system
resources:
  - ../policy
configMapGenerator:
  - name: podstartup-policy
    behavior: replace
    files: [policy.yaml]
patches:
  - target: {kind: ClusterRole}
    patch: |
      - {op: add, path: /rules/-, value: {apiGroups: [""], resources: [events], verbs: [watch]}}
      - {op: add, path: /rules/-, value: {apiGroups: [""], resources: [persistentvolumeclaims], verbs: [get]}}
      - {op: add, path: /rules/-, value: {apiGroups: [""], resources: [nodes], verbs: [list]}}
      # Only for FailPod on stock nodes. It also allows changing a pod's image, so leave it out if no rule has that action.
      - {op: add, path: /rules/-, value: {apiGroups: [""], resources: [pods], verbs: [patch]}}
