description: A FailJob rule ends the Job with no retries once the kubelet fails its pod.
failedToStartup:
  reason: SecretNotFound
  names: [main, db]
why: SecretNotFound
job:
  route: kubelet
  condition: Failed
  reason: PodFailurePolicy
  failed: 1
