# The first rule that matches a pod decides. A pod that none matches is deleted after the flags' grace period.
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
    wait: 0s
    action: FailJob
  - name: missing-secret
    match:
      reasons: [SecretNotFound, SecretKeyNotFound]
    wait: 5m
    action: FailJob
  - name: try-another-node
    match:
      reasons: [HostPathUnavailable]
    wait: 10s
    action: Retry
