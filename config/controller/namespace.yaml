apiVersion: v1
kind: Namespace
metadata:
  name: podstartup-system
  labels:
    pod-security.kubernetes.io/enforce: restricted
