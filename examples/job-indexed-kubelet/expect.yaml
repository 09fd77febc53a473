description: An Indexed Job fails only the index whose pod the kubelet fails.
failedToStartup:
  reason: InvalidSubPath
  names: [main]
why: InvalidSubPath
job:
  route: kubelet
  condition: Failed
  reason: FailedIndexes
  failed: 1
  succeeded: 2
  failedIndexes: "1"
