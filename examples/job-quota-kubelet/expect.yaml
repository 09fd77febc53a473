description: A second Job waits for quota, and runs once the kubelet fails the stuck pod.
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:${TAG}"]
job:
  route: kubelet
  condition: Failed
  reason: PodFailurePolicy
  failed: 1
