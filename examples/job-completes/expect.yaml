description: The Job does its work.
whyOnly: true
phase: Succeeded
conditions:
  Ready: "False"
events: [Completed]
failedToStartup:
  never: true
