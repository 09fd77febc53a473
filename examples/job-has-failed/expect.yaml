description: The Job's only try exits with an error.
whyOnly: true
phase: Failed
conditions:
  Ready: "False"
events: [BackoffLimitExceeded]
failedToStartup:
  never: true
why: ProcessExited
