description: Nothing is wrong, and a probe says so.
whyOnly: true
phase: Running
conditions:
  Ready: "True"
failedToStartup:
  never: true
