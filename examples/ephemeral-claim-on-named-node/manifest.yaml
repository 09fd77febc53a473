apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: scratch
provisioner: kubernetes.io/host-path
---
apiVersion: v1
kind: Pod
metadata:
  name: ephemeral-claim-on-named-node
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
      ephemeral:
        volumeClaimTemplate:
          spec:
            storageClassName: scratch
            accessModes: [ReadWriteOnce]
            resources:
              requests: {storage: 1Mi}
