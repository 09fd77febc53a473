apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: podstartup-system
labels:
  - pairs:
      app.kubernetes.io/name: podstartup-controller
    includeSelectors: true
resources:
  - namespace.yaml
  - rbac.yaml
  - deployment.yaml
