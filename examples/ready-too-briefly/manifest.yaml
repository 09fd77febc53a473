apiVersion: apps/v1
kind: Deployment
metadata:
  name: ready-too-briefly
spec:
  minReadySeconds: 3600
  progressDeadlineSeconds: 7200
  selector:
    matchLabels: {app: ready-too-briefly}
  template:
    metadata:
      labels: {app: ready-too-briefly}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
