# A TaskRun that mounts a Secret which does not exist.
apiVersion: tekton.dev/v1
kind: TaskRun
metadata: {name: publish}
spec:
  workspaces:
    - {name: token, secret: {secretName: token}}
  taskSpec:
    workspaces: [{name: token}]
    steps:
      - {name: publish, image: "busybox:1.36", command: [ls, $(workspaces.token.path)]}
