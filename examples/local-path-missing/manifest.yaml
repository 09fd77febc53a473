apiVersion: v1
kind: PersistentVolume
metadata:
  name: local-path-missing
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  local: {path: /mnt/disks/ssd7}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/os, operator: In, values: [linux]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: local-path-missing
spec:
  volumeName: local-path-missing
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: local-path-missing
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
      persistentVolumeClaim: {claimName: local-path-missing}
