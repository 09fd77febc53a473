apiVersion: apps/v1
kind: Deployment
metadata:
  name: runtime-class-missing
spec:
  selector:
    matchLabels: {app: runtime-class-missing}
  template:
    metadata:
      labels: {app: runtime-class-missing}
    spec:
      runtimeClassName: micro-vm
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
