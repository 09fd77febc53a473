apiVersion: batch/v1
kind: Job
metadata:
  name: job-runs-in-waves
spec:
  parallelism: 2
  completions: 2
  template:
    metadata:
      labels: {app: job-runs-in-waves}
    spec:
      restartPolicy: Never
      terminationGracePeriodSeconds: 1
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app: job-runs-in-waves}
      containers:
        - name: main
          image: busybox:1.36
          command: [sleep, "3600"]
