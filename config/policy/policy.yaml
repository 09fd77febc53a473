# The first rule that matches a pod decides. A pod that none matches is kept.
apiVersion: controller.podstartup.io/v1alpha1
kind: JobPolicy
rules:
  - name: leave-research-alone
    match:
      namespaces: [research]
    action: Keep
  - name: bad-image-name
    match:
      reasons: [InvalidImageName]
      inferred: true
    wait: 30s
    action: FailJob
  - name: missing-secret
    match:
      reasons: [SecretNotFound, SecretKeyNotFound]
      inferred: true
    wait: 5m
    action: FailJob
  - name: try-another-node
    match:
      reasons: [HostPathUnavailable]
      inferred: true
    wait: 5m
    action: Retry
