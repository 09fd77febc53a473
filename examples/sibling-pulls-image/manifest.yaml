apiVersion: v1
kind: Pod
metadata:
  name: sibling-pulls-image
spec:
  containers:
    - name: main
      image: registry.test/late/sibling:1.36
      command: [sleep, "3600"]
      imagePullPolicy: Never
    - name: second
      image: registry.test/late/sibling:1.36
      command: [sleep, "3600"]
