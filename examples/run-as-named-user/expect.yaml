description: runAsNonRoot is set, and the image's user is a name, not a number.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidSecurityContext
  sentence: has runAsNonRoot, but image $image gives its user as the name $value, and only a number can be checked
  names: [main]
why: InvalidSecurityContext
