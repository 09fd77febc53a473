apiVersion: v1
kind: Pod
metadata:
  name: certificate-pending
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
          - podCertificate: {signerName: example.com/pods, keyType: ED25519, credentialBundlePath: identity.pem}
