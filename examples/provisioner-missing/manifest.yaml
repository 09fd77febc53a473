apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: unserved
provisioner: example.com/disks
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: unserved
spec:
  storageClassName: unserved
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: provisioner-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: unserved}
