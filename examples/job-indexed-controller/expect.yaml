description: An Indexed Job fails only the index whose pod the controller deletes.
failedToStartup:
  reason: InvalidSubPath
  names: [main]
why: InvalidSubPath
job:
  route: controller
  condition: Failed
  reason: FailedIndexes
  failed: 1
  succeeded: 2
  failedIndexes: "1"
