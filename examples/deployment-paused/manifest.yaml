apiVersion: apps/v1
kind: Deployment
metadata:
  name: deployment-paused
spec:
  paused: true
  selector:
    matchLabels: {app: deployment-paused}
  template:
    metadata:
      labels: {app: deployment-paused}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
