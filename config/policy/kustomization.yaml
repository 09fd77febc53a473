# The controller with a policy file. A change to the file restarts it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podstartup-system
resources:
  - ../controller
configMapGenerator:
  - name: podstartup-policy
    files: [policy.yaml]
patches:
  - target: {kind: Deployment}
    patch: |
      - {op: add, path: /spec/template/spec/containers/0/args/-, value: --policy=/etc/podstartup/policy.yaml}
      - {op: add, path: /spec/template/spec/containers/0/volumeMounts, value: [{name: policy, mountPath: /etc/podstartup, readOnly: true}]}
      - {op: add, path: /spec/template/spec/volumes, value: [{name: policy, configMap: {name: podstartup-policy}}]}
