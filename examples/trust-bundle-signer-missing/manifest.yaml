apiVersion: v1
kind: Pod
metadata:
  name: trust-bundle-signer-missing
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
      projected:
        sources:
          - clusterTrustBundle: {signerName: example.com/roots, labelSelector: {}, path: ca.pem}
