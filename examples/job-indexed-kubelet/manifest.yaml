apiVersion: batch/v1
kind: Job
metadata:
  name: job-indexed-kubelet
spec:
  completionMode: Indexed
  completions: 3
  parallelism: 3
  backoffLimitPerIndex: 2
  podFailurePolicy:
    rules:
      - action: FailIndex
        onPodConditions:
          - {type: StartupAborted, status: "True"}
  template:
    metadata:
      annotations:
        podstartup.alpha.kubernetes.io/fail-after: 5s # short, to be quick to watch
    spec:
      restartPolicy: Never
      # The plan step chooses each index's folder. For index 1 it writes an absolute path.
      initContainers:
        - name: plan
          image: busybox:1.36
          command:
            - sh
            - -c
            - |
              dir=shard-$JOB_COMPLETION_INDEX
              [ "$JOB_COMPLETION_INDEX" != 1 ] || dir=/$dir
              echo "DIR='$dir'" >/work/plan.env
          volumeMounts:
            - {name: work, mountPath: /work}
      containers:
        - name: main
          image: busybox:1.36
          command: ["true"]
          env:
            - name: DIR
              valueFrom:
                fileKeyRef: {volumeName: work, path: plan.env, key: DIR}
          volumeMounts:
            - {name: work, mountPath: /shard, subPathExpr: $(DIR)}
      volumes:
        - name: work
          emptyDir: {}
