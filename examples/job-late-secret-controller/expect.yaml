description: A Job succeeds because its Secret (fix.yaml) comes before the controller deletes its pod.
failedToStartup:
  reason: SecretNotFound
  names: [main, db]
job:
  route: controller
  condition: Complete
  reason: CompletionsReached
  succeeded: 1
