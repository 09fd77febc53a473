apiVersion: batch/v1
kind: Job
metadata:
  name: job-backoff-kubelet
spec:
  backoffLimit: 1
  template:
    metadata:
      annotations:
        podstartup.alpha.kubernetes.io/fail-after: 5s # short, to be quick to watch
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: busybox:1.36
          command: ["true"]
          volumeMounts:
            - {name: settings, mountPath: /etc/settings}
      volumes:
        - name: settings
          configMap: {name: settings}
