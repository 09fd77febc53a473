apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: by-hand
provisioner: kubernetes.io/no-provisioner
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: local-disk
spec:
  storageClassName: by-hand
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Gi}
---
apiVersion: v1
kind: Pod
metadata:
  name: local-volumes-used-up
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: local-disk}
