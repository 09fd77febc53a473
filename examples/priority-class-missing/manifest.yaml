apiVersion: apps/v1
kind: Deployment
metadata:
  name: priority-class-missing
spec:
  selector:
    matchLabels: {app: priority-class-missing}
  template:
    metadata:
      labels: {app: priority-class-missing}
    spec:
      priorityClassName: urgent
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
