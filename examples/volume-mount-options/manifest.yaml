apiVersion: v1
kind: PersistentVolume
metadata:
  name: volume-mount-options
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  hostPath: {path: /tmp}
  mountOptions: [noatime]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: volume-mount-options
spec:
  volumeName: volume-mount-options
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: volume-mount-options
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: volume-mount-options}
