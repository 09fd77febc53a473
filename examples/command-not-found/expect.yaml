description: The command is not in the image.
phase: Running
terminated: StartError
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  never: true
why: ContainerCannotRun
says: [/absent]
