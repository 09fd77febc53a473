apiVersion: v1
kind: Pod
metadata:
  name: environment-too-large
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - {name: A, value: "0123456789abcdefgh"}
        - {name: B, value: "$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)$(A)"}
        - {name: C, value: "$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)$(B)"}
        - {name: D, value: "$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)$(C)"}
        - {name: E, value: "$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)$(D)"}
        - {name: F, value: "$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)$(E)"}
