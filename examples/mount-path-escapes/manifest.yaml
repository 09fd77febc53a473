apiVersion: v1
kind: Pod
metadata:
  name: mount-path-escapes
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - {name: data, mountPath: ../config}
  volumes:
    - name: data
      configMap: {name: kube-root-ca.crt}
