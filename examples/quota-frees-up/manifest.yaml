apiVersion: v1
kind: ResourceQuota
metadata:
  name: one-at-a-time
spec:
  hard: {limits.ephemeral-storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: quota-frees-up-earlier
spec:
  restartPolicy: Never
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        limits: {ephemeral-storage: 1Mi}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: quota-frees-up
spec:
  template:
    metadata:
      labels: {app: quota-frees-up}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: ["true"]
          resources:
            limits: {ephemeral-storage: 1Mi}
