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
      reasons: [SecretNotFound, SecretKeyNotFound, ConfigMapNotFound, ConfigMapKeyNotFound, ClaimNotFound, ServiceAccountNotFound]
      inferred: true
    wait: 5m
    action: FailJob
  # Not ImageUnavailable: a mirror answers 404 for an image that exists, if the registry behind it is down.
  - name: missing-pull-secret
    match:
      reasons: [PullSecretNotFound]
      inferred: true
    wait: 10m
    action: FailJob
