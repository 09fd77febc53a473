description: An argument takes a Secret's binary value.
since: "1.31"
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidEnvironment
  sentence: has a variable whose value is not UTF-8 text, where the runtime takes only that
  names: [main]
why: InvalidEnvironment
