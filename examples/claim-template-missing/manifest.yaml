apiVersion: v1
kind: Pod
metadata:
  name: claim-template-missing
spec:
  resourceClaims:
    - {name: gpu, resourceClaimTemplateName: one-gpu}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        claims:
          - name: gpu
