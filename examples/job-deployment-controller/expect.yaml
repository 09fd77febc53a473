description: The controller leaves a Deployment's pod alone, since it would only be recreated.
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:${TAG}"]
why: InvalidImageName
job:
  route: controller
  untouched: true
