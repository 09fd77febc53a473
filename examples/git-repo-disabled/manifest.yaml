apiVersion: v1
kind: Pod
metadata:
  name: git-repo-disabled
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
      gitRepo: {repository: /srv/app.git}
