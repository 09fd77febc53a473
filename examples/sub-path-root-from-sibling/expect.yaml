description: The second container's mount creates the hostPath in which the first has a subPath.
phase: Running
running: [main]
conditions:
  Ready: "True"
events: [Started]
failedToStartup:
  never: true
