description: A Job succeeds because its Secret (fix.yaml) comes before the kubelet fails its pod.
failedToStartup:
  reason: SecretNotFound
  names: [main, db]
job:
  route: kubelet
  condition: Complete
  reason: CompletionsReached
  succeeded: 1
