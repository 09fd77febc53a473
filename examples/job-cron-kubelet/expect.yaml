description: A CronJob with concurrencyPolicy Forbid runs again once the kubelet fails its pod.
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:${TAG}"]
why: InvalidImageName
job:
  route: kubelet
  condition: Failed
  reason: PodFailurePolicy
  failed: 1
