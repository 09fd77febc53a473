description: A CronJob with concurrencyPolicy Forbid runs again once the controller deletes its pod.
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:${TAG}"]
why: InvalidImageName
job:
  route: controller
  condition: Failed
  reason: PodFailurePolicy
  failed: 1
