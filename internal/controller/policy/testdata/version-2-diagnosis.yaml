# These rules act on what the diagnosis infers too, so they work on stock kubelets.
apiVersion: controller.podstartup.io/v1alpha1
kind: JobPolicy
rules:
  - name: bad-image-name
    match:
      reasons: [InvalidImageName]
      inferred: true
    wait: 0s
    action: FailJob
  - name: missing-object
    match:
      reasons: [SecretNotFound, SecretKeyNotFound, ConfigMapNotFound, ConfigMapKeyNotFound, ClaimNotFound]
      inferred: true
    wait: 5m
    action: FailJob
  - name: missing-image
    match:
      reasons: [ImageUnavailable, PullSecretNotFound]
      inferred: true
    wait: 10m
    action: FailJob
