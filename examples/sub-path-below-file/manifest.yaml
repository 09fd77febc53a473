apiVersion: v1
kind: Pod
metadata:
  name: sub-path-below-file
spec:
  initContainers:
    - name: proxy
      image: busybox:1.36
      command: [sleep, "3600"]
      restartPolicy: Always
      volumeMounts:
        - name: data
          mountPath: /mnt/data
          subPath: ca.crt/pem
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
  volumes:
    - name: data
      configMap: {name: kube-root-ca.crt}
