apiVersion: v1
kind: ResourceQuota
metadata:
  name: scratch-space
spec:
  hard: {requests.ephemeral-storage: 1Mi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: quota-exceeded
spec:
  selector:
    matchLabels: {app: quota-exceeded}
  template:
    metadata:
      labels: {app: quota-exceeded}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            requests: {ephemeral-storage: 2Mi}
