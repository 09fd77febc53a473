description: The kubelet leaves a Deployment's pod alone, since it would only be recreated.
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:${TAG}"]
why: InvalidImageName
job:
  route: kubelet
  untouched: true
