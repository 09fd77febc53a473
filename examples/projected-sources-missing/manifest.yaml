apiVersion: v1
kind: Pod
metadata:
  name: projected-sources-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: bundle
          mountPath: /mnt/bundle
  volumes:
    - name: bundle
      projected:
        sources:
          - secret: {name: client-cert}
          - configMap: {name: trust}
