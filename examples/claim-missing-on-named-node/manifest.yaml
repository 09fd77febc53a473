apiVersion: v1
kind: Pod
metadata:
  name: claim-missing-on-named-node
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
      persistentVolumeClaim: {claimName: results}
