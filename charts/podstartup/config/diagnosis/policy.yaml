# These rules act on what the diagnosis infers too, so they work on stock kubelets. A pod that none matches is kept.
apiVersion: controller.podstartup.io/v1alpha1
kind: JobPolicy
rules:
  - name: bad-image-name
    match:
      reasons: [InvalidImageName]
      inferred: true
    wait: 30s
    action: FailJob
  - name: missing-object
    match:
      reasons: [SecretNotFound, SecretKeyNotFound, ConfigMapNotFound, ConfigMapKeyNotFound, ClaimNotFound, ServiceAccountNotFound]
      inferred: true
    wait: 5m
    action: FailJob
