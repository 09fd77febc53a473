{{- if .Values.serviceMonitor.enabled }}
---
apiVersion: v1
kind: Service
metadata: {{- include "podstartup.metadata" (dict "namespace" .Release.Namespace) | nindent 2 }}
spec:
  selector: {app.kubernetes.io/name: podstartup-controller}
  ports:
    - {name: metrics, port: 8080, targetPort: metrics}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata: {{- include "podstartup.metadata" (dict "namespace" .Release.Namespace "labels" .Values.serviceMonitor.labels) | nindent 2 }}
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: podstartup-controller}
  endpoints:
    # The label namespace is to be the stuck pod's.
    - {port: metrics, honorLabels: true}
{{- end }}
{{- if .Values.prometheusRule.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata: {{- include "podstartup.metadata" (dict "namespace" .Release.Namespace "labels" .Values.prometheusRule.labels) | nindent 2 }}
spec: {{- .Files.Get "config/alerts/rules.yaml" | nindent 2 }}
{{- end }}
{{- with .Values.grafanaDashboard }}
{{- if .enabled }}
{{- $labels := merge (dict) (.labels | default dict) (dict "grafana_dashboard" "1") }}
---
apiVersion: v1
kind: ConfigMap
metadata: {{- include "podstartup.metadata" (dict "name" "podstartup-dashboard" "namespace" $.Release.Namespace "labels" $labels) | nindent 2 }}
  annotations: {{ .annotations | default dict | toJson }}
data:
  podstartup.json: {{ $.Files.Get "dashboard.json" | toJson }}
{{- end }}
{{- end }}
