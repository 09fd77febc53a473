apiVersion: batch/v1
kind: Job
metadata:
  name: job-backoff-controller
spec:
  backoffLimit: 1
  template:
    metadata:
      labels: {route: controller} # for a controller with --selector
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
