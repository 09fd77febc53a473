# Only for FailPod on stock nodes. It also allows changing a pod's image, so leave it out if no rule has that action.
- {op: add, path: /rules/-, value: {apiGroups: [""], resources: [pods], verbs: [patch]}}
