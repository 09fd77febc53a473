# What kubectl kustomize config/policy gave at commit 670fc66. The chart must be able to take it over.
apiVersion: v1
kind: Namespace
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
    pod-security.kubernetes.io/enforce: restricted
  name: podstartup-system
---
apiVersion: v1
kind: ServiceAccount
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
  name: podstartup-controller
  namespace: podstartup-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
  name: podstartup-leader-election
  namespace: podstartup-system
rules:
- apiGroups:
  - coordination.k8s.io
  resources:
  - leases
  verbs:
  - create
- apiGroups:
  - coordination.k8s.io
  resourceNames:
  - podstartup-controller
  resources:
  - leases
  verbs:
  - get
  - update
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
  name: podstartup-controller
rules:
- apiGroups:
  - ""
  resources:
  - pods
  verbs:
  - list
  - watch
  - delete
- apiGroups:
  - ""
  resources:
  - nodes
  verbs:
  - get
- apiGroups:
  - batch
  resources:
  - jobs
  verbs:
  - get
  - patch
- apiGroups:
  - batch
  resources:
  - cronjobs
  verbs:
  - get
- apiGroups:
  - ""
  resources:
  - events
  verbs:
  - create
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
  name: podstartup-leader-election
  namespace: podstartup-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: podstartup-leader-election
subjects:
- kind: ServiceAccount
  name: podstartup-controller
  namespace: podstartup-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
  name: podstartup-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: podstartup-controller
subjects:
- kind: ServiceAccount
  name: podstartup-controller
  namespace: podstartup-system
---
apiVersion: v1
data:
  policy.yaml: |
    # The first rule that matches a pod decides. A pod that none matches is deleted after the flags' grace period.
    apiVersion: controller.podstartup.io/v1alpha1
    kind: JobPolicy
    rules:
      - name: leave-research-alone
        match:
          namespaces: [research]
        action: Keep
      - name: bad-image-name
        match:
          reasons: [InvalidImageName]
        wait: 0s
        action: FailJob
      - name: missing-secret
        match:
          reasons: [SecretNotFound, SecretKeyNotFound]
        wait: 5m
        action: FailJob
      - name: try-another-node
        match:
          reasons: [HostPathUnavailable]
        wait: 10s
        action: Retry
kind: ConfigMap
metadata:
  name: podstartup-policy-6mt7cb8bhc
  namespace: podstartup-system
---
apiVersion: apps/v1
kind: Deployment
metadata:
  labels:
    app.kubernetes.io/name: podstartup-controller
  name: podstartup-controller
  namespace: podstartup-system
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: podstartup-controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: podstartup-controller
    spec:
      containers:
      - args:
        - --leader-elect
        - --policy=/etc/podstartup/policy.yaml
        image: podstartup-controller:dev
        imagePullPolicy: IfNotPresent
        livenessProbe:
          failureThreshold: 6
          httpGet:
            path: /healthz
            port: health
          timeoutSeconds: 5
        name: controller
        ports:
        - containerPort: 8080
          name: metrics
        - containerPort: 8081
          name: health
        readinessProbe:
          httpGet:
            path: /readyz
            port: health
          periodSeconds: 5
          timeoutSeconds: 5
        resources:
          limits:
            memory: 256Mi
          requests:
            cpu: 50m
            memory: 64Mi
        securityContext:
          allowPrivilegeEscalation: false
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
        volumeMounts:
        - mountPath: /etc/podstartup
          name: policy
          readOnly: true
      securityContext:
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: podstartup-controller
      volumes:
      - configMap:
          name: podstartup-policy-6mt7cb8bhc
        name: policy
