apiVersion: v1
kind: ResourceQuota
metadata:
  name: no-devices
spec:
  hard: {requests.example.com/card: "0"}
---
apiVersion: v1
kind: ReplicationController
metadata:
  name: controller-over-quota
spec:
  template:
    metadata:
      labels: {app: controller-over-quota}
    spec:
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
          resources:
            limits: {example.com/card: 1}
