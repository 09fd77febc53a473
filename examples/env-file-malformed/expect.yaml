description: The env file's value lacks the quotes that the kubelet requires.
since: "1.35"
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
  reason: InvalidEnvironment
  sentence: reads variables from $envFile, which is absent or has lines other than KEY='value'
  names: [app.env]
hidden: [s3cr3t-value]
why: InvalidEnvironment
