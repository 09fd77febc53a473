description: A sidecar writes the env file some seconds after it starts.
phase: Running
running: [main]
conditions:
  Ready: "True"
events: [Failed, Started]
failedToStartup:
  never: true
