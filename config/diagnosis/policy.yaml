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
  # To fail Jobs with a mistyped tag, wrong credentials or a request that no node can hold, fill in and add these lines.
  # List no registry that your nodes reach through a mirror or a cache: see docs/policy.md, "What only you know".
#  - name: cannot-pull-or-fit
#    match:
#      reasons: [ImageUnavailable, PullSecretNotFound, RequestTooLarge]
#      inferred: true
#    wait: 10m
#    action: FailJob
#cluster:
#  registries: [registry.example.com]
#  largestNode: {cpu: 96, memory: 768Gi}
