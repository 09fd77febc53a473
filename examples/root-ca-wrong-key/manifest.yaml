apiVersion: v1
kind: Pod
metadata:
  name: root-ca-wrong-key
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
      configMap:
        name: kube-root-ca.crt
        items:
          - {key: ca.pem, path: ca.pem}
