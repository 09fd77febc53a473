apiVersion: certificates.k8s.io/v1
kind: ClusterTrustBundle
metadata:
  name: corp-roots
spec:
  trustBundle: |
    -----BEGIN CERTIFICATE-----
    MIIBOjCB7aADAgECAhRSeLbShw7nvoYL75D357unJ8BZQTAFBgMrZXAwEjEQMA4G
    A1UEAwwHZXhhbXBsZTAgFw0yNjEyMjYxMzA0NTdaGA8yMTI2MTIwMjEzMDQ1N1ow
    EjEQMA4GA1UEAwwHZXhhbXBsZTAqMAUGAytlcAMhALFBjdNbmBVqwn/eBPo2uoG5
    hk6uMdg3BWcyIfSrl2pvo1MwUTAdBgNVHQ4EFgQUGfv9QrRYrESk+SMebsHh8WxO
    cuEwHwYDVR0jBBgwFoAUGfv9QrRYrESk+SMebsHh8WxOcuEwDwYDVR0TAQH/BAUw
    AwEB/zAFBgMrZXADQQCrl4rIsQGuWJfF8WgxLhuZBksApPO3osdd7tN6In2jY2+5
    0pPk8gOpma20oudIZcaLwhho69L6zLfIVBGsGQMH
    -----END CERTIFICATE-----
