{{- $metadata := include "podstartup.metadata" (dict "namespace" .Release.Namespace) }}
{{- $deployment := (.Files.Get "config/controller/deployment.yaml" | fromYaml).spec }}
{{- $pod := $deployment.template.spec }}
{{- range $field, $value := pick .Values "imagePullSecrets" "nodeSelector" "tolerations" "affinity" "topologySpreadConstraints" "priorityClassName" }}
  {{- if $value }}{{ $_ := set $pod $field $value }}{{ end }}
{{- end }}
{{- $_ := set $pod "volumes" (list (dict "name" "policy" "configMap" (dict "name" "podstartup-policy"))) }}

{{- $container := first $pod.containers }}
{{- $args := append $container.args "--policy=/etc/podstartup/policy.yaml" }}
{{- if .Values.dryRun }}{{ $args = append $args "--dry-run" }}{{ end }}
{{- with .Values.namespaces }}{{ $args = append $args (printf "--namespaces=%s" (join "," .)) }}{{ end }}
{{- if eq (toString .Values.logFormat) "json" }}{{ $args = append $args "--logging-format=json" }}{{ end }}
{{- $image := printf "%s:%s" .Values.image.repository .Values.image.tag }}
{{- with .Values.image.digest }}{{ $image = printf "%s@%s" $image . }}{{ end }}
{{- $_ := mergeOverwrite $container (dict
  "image" $image
  "imagePullPolicy" .Values.image.pullPolicy
  "args" (concat $args (.Values.extraArgs | default list))
  "resources" (.Values.resources | default dict)
  "volumeMounts" (list (dict "name" "policy" "mountPath" "/etc/podstartup" "readOnly" true))) }}
apiVersion: v1
kind: ConfigMap
metadata: {{- include "podstartup.metadata" (dict "name" "podstartup-policy" "namespace" .Release.Namespace) | nindent 2 }}
data: {{- dict "policy.yaml" (include "podstartup.policy" .) | toYaml | nindent 2 }}
---
apiVersion: apps/v1
kind: Deployment
metadata: {{- $metadata | nindent 2 }}
spec:
  replicas: {{ .Values.replicas }}
  strategy: {{ toJson $deployment.strategy }}
  selector:
    matchLabels: {app.kubernetes.io/name: podstartup-controller}
  template:
    metadata:
      labels: {{ merge (dict "app.kubernetes.io/name" "podstartup-controller") (.Values.podLabels | default dict) | toJson }}
      # A kubelet takes a minute to write a changed ConfigMap. Replacing the pods stops the old policy at once.
      annotations: {{ merge (dict "checksum/policy" (include "podstartup.policy" . | sha256sum)) (.Values.podAnnotations | default dict) | toJson }}
    spec: {{- toYaml $pod | nindent 6 }}
{{- with .Values.podDisruptionBudget }}
{{- if .enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {{- $metadata | nindent 2 }}
spec:
  maxUnavailable: {{ .maxUnavailable | default 1 | toJson }}
  # A replica that cannot start should not block a drain.
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: podstartup-controller}
{{- end }}
{{- end }}
