apiVersion: apps/v1
kind: Deployment
metadata:
  name: rollout-deadline-passed
spec:
  progressDeadlineSeconds: 5
  selector:
    matchLabels: {app: rollout-deadline-passed}
  template:
    metadata:
      labels: {app: rollout-deadline-passed}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
          readinessProbe:
            exec: {command: ["false"]}
