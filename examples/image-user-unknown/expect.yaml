description: An init container's image has a USER that its passwd file lacks.
report: https://github.com/actions/actions-runner-controller/issues/998
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: ImageUserNotFound
  sentence: has no runAsUser, and image $image names a user or group that its own passwd or group file lacks
  names: [prepare, podstartup.test/unknown-user:1]
why: ImageUserNotFound
