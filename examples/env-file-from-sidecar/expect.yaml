description: A sidecar writes the env file some seconds after it starts.
since: "1.35"
phase: Running
running: [main]
conditions:
  Ready: "True"
events: [Failed, Started]
failedToStartup:
  never: true
