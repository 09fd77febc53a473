# Prometheus rules on the controller's metrics. Scrape it with honor_labels: true, so that namespace is the stuck pod's.
groups:
  - name: podstartup
    rules:
      - alert: PodsFailingToStart
        expr: sum by (namespace, reason) (podstartup_controller_stuck_pods) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "{{ $value }} pod(s) in {{ $labels.namespace }} cannot start: {{ $labels.reason }}"
          description: "Run: kubectl why --namespace={{ $labels.namespace }}"
      - alert: JobsFailedToStart
        expr: sum by (reason) (increase(podstartup_controller_failed_jobs_total{dry_run="false"}[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: "The policy has failed Jobs whose pods cannot start: {{ $labels.reason }}"
          description: "Run: kubectl why jobs --all-namespaces"
      - alert: JobPodsDeleted
        expr: sum by (reason) (increase(podstartup_controller_deleted_pods_total{dry_run="false"}[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: "The policy has deleted pods that cannot start, which may fail their Jobs: {{ $labels.reason }}"
          description: "Run: kubectl why jobs --all-namespaces"
      - alert: PodsFailedByPolicy
        expr: sum by (reason) (increase(podstartup_controller_failed_pods_total{dry_run="false"}[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: "The policy has failed pods that cannot start: {{ $labels.reason }}"
          description: "Run: kubectl why --all-namespaces"
      - alert: JobRecoveredAfterItsWait
        expr: time() - max by (namespace, rule, reason) (podstartup_controller_report_last_recovery_timestamp_seconds) < 3600
        labels: {severity: warning}
        annotations:
          summary: "A Job in {{ $labels.namespace }} started by itself after rule {{ $labels.rule }} fell due for {{ $labels.reason }}, so the rule's wait is too short"
          description: "To see the Job and a safe wait, run: podstartup-controller report --namespaces={{ $labels.namespace }}"
      - alert: PodstartupHistoryUnsaved
        expr: max(podstartup_controller_history_unsaved) == 1
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: The controller cannot save its history, so the report is out of date and a restart would lose what is new
          description: Its log has the error.
      - alert: PodstartupOverBudget
        expr: sum(increase(podstartup_controller_spared_total{because="OverBudget"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The controller holds stuck Jobs back, since many different causes have come at once
          description: Look for an outage of whatever makes their Secrets or serves their images.
      - alert: PodstartupNotPermitted
        expr: sum(increase(podstartup_controller_spared_total{because="NotPermitted"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The controller leaves stuck pods alone, since it may not prove their cause or end them
          description: Its log has the API server's answer.
      - alert: PodstartupCannotFailJobs
        expr: sum(increase(podstartup_controller_retried_instead_total{because="PatchRefused"}[15m])) > 0
        labels: {severity: warning}
        annotations:
          summary: The controller may not patch the status of Jobs, so its FailJob rules only delete pods
          description: Its log has the API server's answer.
      - alert: PodstartupControllerDown
        expr: absent(podstartup_controller_leading)
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No replica of podstartup-controller can be scraped, so stuck Jobs may be left as they are
          description: "Run: kubectl why --all-namespaces --selector=app.kubernetes.io/name=podstartup-controller"
      - alert: PodstartupHasNoLeader
        expr: max(podstartup_controller_leading) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: No replica of podstartup-controller leads, so none acts
          description: Their logs say whether they may list pods and take the lease.
      - alert: PodstartupPolicyRefused
        expr: max(podstartup_controller_policy_refused) == 1
        for: 2m
        labels: {severity: warning}
        annotations:
          summary: The controller has refused its new policy, and ends nothing until that is fixed
          description: Its log names each fault, and so does podstartup-controller check.
