apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: claim-unbound-on-named-node
spec:
  volumeName: not-yet
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: claim-unbound-on-named-node
spec:
  nodeName: podstartup-control-plane
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: claim-unbound-on-named-node}
