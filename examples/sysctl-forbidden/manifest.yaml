apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: sysctl-forbidden
spec:
  selector:
    matchLabels: {app: sysctl-forbidden}
  template:
    metadata:
      labels: {app: sysctl-forbidden}
    spec:
      securityContext:
        sysctls:
          - {name: kernel.msgmax, value: "65536"}
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
