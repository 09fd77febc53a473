apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: classless
spec:
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Pi}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: claim-without-class
spec:
  selector:
    matchLabels: {app: claim-without-class}
  template:
    metadata:
      labels: {app: claim-without-class}
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: classless}
