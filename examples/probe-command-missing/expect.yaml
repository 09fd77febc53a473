description: The readiness probe's command is not in the image.
whyOnly: true
phase: Running
conditions:
  Ready: "False"
events: [Unhealthy]
failedToStartup:
  never: true
why: InvalidProbe
says: [readiness probe, curl]
