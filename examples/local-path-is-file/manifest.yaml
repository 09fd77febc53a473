apiVersion: v1
kind: PersistentVolume
metadata:
  name: local-path-is-file
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  local: {path: /etc/passwd}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/os, operator: In, values: [linux]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: local-path-is-file
spec:
  volumeName: local-path-is-file
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: local-path-is-file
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
      persistentVolumeClaim: {claimName: local-path-is-file}
