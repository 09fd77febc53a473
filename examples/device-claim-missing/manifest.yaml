apiVersion: v1
kind: Pod
metadata:
  name: device-claim-missing
spec:
  resourceClaims:
    - {name: gpu, resourceClaimName: shared-gpu}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        claims:
          - name: gpu
