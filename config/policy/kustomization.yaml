# The controller with a policy file, and the permissions to infer causes. The ConfigMap keeps its name, so that a change to the file needs no restart.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podstartup-system
resources:
  - ../controller
configMapGenerator:
  - name: podstartup-policy
    files: [policy.yaml]
    options: {disableNameSuffixHash: true}
patches:
  - {target: {kind: ClusterRole}, path: rbac-patch.yaml}
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: --policy=/etc/podstartup/policy.yaml}
      - {op: add, path: /spec/template/spec/containers/0/volumeMounts, value: [{name: policy, mountPath: /etc/podstartup, readOnly: true}]}
      - {op: add, path: /spec/template/spec/volumes, value: [{name: policy, configMap: {name: podstartup-policy}}]}
