apiVersion: v1
kind: LimitRange
metadata:
  name: small-disks
spec:
  limits:
    - type: Container
      max: {ephemeral-storage: 1Gi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: limit-range-violated
spec:
  selector:
    matchLabels: {app: limit-range-violated}
  template:
    metadata:
      labels: {app: limit-range-violated}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            limits: {ephemeral-storage: 2Gi}
