# kind applies this in place of kindnet. containerd sets up each node's own pod network, so only the routes between them are left.
apiVersion: v1
kind: ServiceAccount
metadata: {name: podstartup-routes, namespace: kube-system}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: {name: podstartup-routes}
rules:
- {apiGroups: [""], resources: [nodes], verbs: [list, watch]}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata: {name: podstartup-routes}
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: podstartup-routes}
subjects:
- {kind: ServiceAccount, name: podstartup-routes, namespace: kube-system}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: podstartup-routes, namespace: kube-system}
spec:
  selector:
    matchLabels: {k8s-app: podstartup-routes}
  template:
    metadata:
      labels: {k8s-app: podstartup-routes}
    spec:
      serviceAccountName: podstartup-routes
      priorityClassName: system-node-critical
      hostNetwork: true
      tolerations: [{operator: Exists}]
      containers:
      - name: routes
        image: podstartup.test/routes:1
        imagePullPolicy: Never
        args: [$(NODE_NAME)]
        env:
        - {name: NODE_NAME, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        securityContext:
          capabilities: {drop: [ALL], add: [NET_ADMIN]}
