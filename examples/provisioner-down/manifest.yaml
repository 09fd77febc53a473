apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: disks.example.com
spec: {}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: restarting
provisioner: disks.example.com
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: restarting
spec:
  storageClassName: restarting
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: provisioner-down
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: restarting}
