description: A second Job waits for quota, and runs once the controller deletes the stuck pod.
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:${TAG}"]
job:
  route: controller
  condition: Failed
  reason: PodFailurePolicy
  failed: 1
