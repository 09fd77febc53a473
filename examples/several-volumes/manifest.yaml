apiVersion: v1
kind: Pod
metadata:
  name: several-volumes
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - {name: theme, mountPath: /mnt/theme}
        - {name: auth, mountPath: /mnt/auth}
  volumes:
    - name: theme
      configMap: {name: colours}
    - name: auth
      secret: {secretName: users}
