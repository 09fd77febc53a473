description: nodeName skips the scheduler, and the node has too little CPU.
whyOnly: true
phase: Failed
conditions:
  Ready: ""
events: [OutOfcpu]
failedToStartup:
  never: true
why: NodeRefusedPod
says: [cpu, "512"]
