apiVersion: v1
kind: PersistentVolume
metadata:
  name: volume-mode-mismatch
spec:
  volumeMode: Block
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  local: {path: /dev/example}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/os, operator: In, values: [linux]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: disk
spec:
  volumeMode: Block
  volumeName: volume-mode-mismatch
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: volume-mode-mismatch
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
      persistentVolumeClaim: {claimName: disk}
