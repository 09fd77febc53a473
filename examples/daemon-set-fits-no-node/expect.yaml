description: No node has the DaemonSet's label, so it wants no pod.
whyOnly: true
noPod: true
failedToStartup:
  never: true
says: [example.com/gpu]
