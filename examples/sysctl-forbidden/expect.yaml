description: The node does not allow a DaemonSet's sysctl, and refuses each pod in turn.
whyOnly: true
phase: Failed
conditions:
  Ready: ""
events: [SysctlForbidden]
failedToStartup:
  never: true
why: NodeRefusedPod
says: [kernel.msgmax]
