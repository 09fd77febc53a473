# For promtool test rules; `make test-alerts` runs it.
rule_files: [rules.yaml]
tests:
  - name: a pod that stays stuck, across a change of leader, and one whose Secret is only late
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_stuck_pods{instance="a", namespace="team", reason="SecretNotFound"}', values: 2x7 stale}
      - {series: 'podstartup_controller_stuck_pods{instance="b", namespace="team", reason="SecretNotFound"}', values: _x8 2x12 stale}
      - {series: 'podstartup_controller_stuck_pods{instance="a", namespace="late", reason="SecretNotFound"}', values: 1x5 stale}
    alert_rule_test:
      - {eval_time: 14m, alertname: PodsFailingToStart}
      - eval_time: 16m
        alertname: PodsFailingToStart
        exp_alerts:
          - exp_labels: {severity: warning, namespace: team, reason: SecretNotFound}
            exp_annotations:
              summary: "2 pod(s) in team cannot start: SecretNotFound"
              description: "Run: kubectl why --namespace=team"
      - {eval_time: 23m, alertname: PodsFailingToStart}

  - name: the first step of a counter fires, and a dry run or a restart does not
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_failed_jobs_total{reason="InvalidImageName", dry_run="false"}', values: 0x4 1x20 0x10}
      - {series: 'podstartup_controller_failed_jobs_total{reason="SecretNotFound", dry_run="true"}', values: 0+1x35}
      - {series: 'podstartup_controller_deleted_pods_total{reason="HostPathUnavailable", dry_run="false"}', values: 0x4 1x30}
      - {series: 'podstartup_controller_deleted_pods_total{reason="SecretNotFound", dry_run="true"}', values: 0+1x35}
    alert_rule_test:
      - {eval_time: 4m, alertname: JobsFailedToStart}
      - eval_time: 6m
        alertname: JobsFailedToStart
        exp_alerts:
          - exp_labels: {severity: info, reason: InvalidImageName}
            exp_annotations:
              summary: "The policy has failed Jobs whose pods cannot start: InvalidImageName"
              description: "Run: kubectl why jobs --all-namespaces"
      - eval_time: 6m
        alertname: JobPodsDeleted
        exp_alerts:
          - exp_labels: {severity: info, reason: HostPathUnavailable}
            exp_annotations:
              summary: "The policy has deleted pods that cannot start, which may fail their Jobs: HostPathUnavailable"
              description: "Run: kubectl why jobs --all-namespaces"
      - {eval_time: 30m, alertname: JobsFailedToStart}
      - {eval_time: 30m, alertname: JobPodsDeleted}

  - name: only a refused patch is the operator's to mend
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_retried_instead_total{because="OthersAtWork"}', values: 0+1x20}
      - {series: 'podstartup_controller_retried_instead_total{because="PatchRefused"}', values: 0x9 1x10}
    alert_rule_test:
      - {eval_time: 5m, alertname: PodstartupCannotFailJobs}
      - eval_time: 12m
        alertname: PodstartupCannotFailJobs
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The controller may not patch the status of Jobs, so its FailJob rules only delete pods
              description: Its log has the API server's answer.

  - name: failed pods, and pods that may not be ended
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_failed_pods_total{reason="SecretNotFound", dry_run="false"}', values: 0x9 1x10}
      - {series: 'podstartup_controller_spared_total{because="OthersAtWork"}', values: 0+1x20}
      - {series: 'podstartup_controller_spared_total{because="NotPermitted"}', values: 0x9 1x10}
    alert_rule_test:
      - {eval_time: 5m, alertname: PodsFailedByPolicy}
      - {eval_time: 5m, alertname: PodstartupNotPermitted}
      - eval_time: 12m
        alertname: PodsFailedByPolicy
        exp_alerts:
          - exp_labels: {severity: info, reason: SecretNotFound}
            exp_annotations:
              summary: "The policy has failed pods that cannot start: SecretNotFound"
              description: "Run: kubectl why --all-namespaces"
      - eval_time: 12m
        alertname: PodstartupNotPermitted
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The controller leaves stuck pods alone, since it may not prove their cause or end them
              description: Its log has the API server's answer.

  - name: a change of leader, then two standbys, then no replica
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_leading{instance="a"}', values: 1x4 0x24 stale}
      - {series: 'podstartup_controller_leading{instance="b"}', values: 0x6 1x9 0x12 stale}
    alert_rule_test:
      - {eval_time: 12m, alertname: PodstartupHasNoLeader}
      - eval_time: 25m
        alertname: PodstartupHasNoLeader
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: No replica of podstartup-controller leads, so none acts
              description: Their logs say whether they may list pods and take the lease.
      - {eval_time: 33m, alertname: PodstartupControllerDown}
      - eval_time: 37m
        alertname: PodstartupControllerDown
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: No replica of podstartup-controller can be scraped, so stuck Jobs may be left as they are
              description: "Run: kubectl why --all-namespaces --selector=app.kubernetes.io/name=podstartup-controller"

  - name: a policy that is refused, and then mended
    interval: 1m
    input_series:
      - {series: podstartup_controller_policy_refused, values: 0x4 1x9 0x5}
    alert_rule_test:
      - {eval_time: 4m, alertname: PodstartupPolicyRefused}
      - eval_time: 10m
        alertname: PodstartupPolicyRefused
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The controller has refused its new policy, and ends nothing until that is fixed
              description: Its log names each fault, and so does podstartup-controller check.
      - {eval_time: 17m, alertname: PodstartupPolicyRefused}

  - name: causes are held for the budget
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_spared_total{because="OverBudget"}', values: 0x4 30x25}
    alert_rule_test:
      - {eval_time: 4m, alertname: PodstartupOverBudget}
      - eval_time: 8m
        alertname: PodstartupOverBudget
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The controller holds stuck Jobs back, since many different causes have come at once
              description: Look for an outage of whatever makes their Secrets or serves their images.
      - {eval_time: 25m, alertname: PodstartupOverBudget}

  - name: a recovery fires for an hour, across a change of leader
    interval: 1m
    input_series:
      - {series: 'podstartup_controller_report_last_recovery_timestamp_seconds{instance="a", namespace="team", rule="pilot", reason="SecretNotFound"}', values: _x5 300x5 stale}
      - {series: 'podstartup_controller_report_last_recovery_timestamp_seconds{instance="b", namespace="team", rule="pilot", reason="SecretNotFound"}', values: _x11 300x70}
    alert_rule_test:
      - {eval_time: 4m, alertname: JobRecoveredAfterItsWait}
      - &recovered
        eval_time: 5m
        alertname: JobRecoveredAfterItsWait
        exp_alerts:
          - exp_labels: {severity: warning, namespace: team, rule: pilot, reason: SecretNotFound}
            exp_annotations:
              summary: "A Job in team started by itself after rule pilot fell due for SecretNotFound, so the rule's wait is too short"
              description: "To see the Job and a safe wait, run: podstartup-controller report --namespaces=team"
      - {<<: *recovered, eval_time: 64m}
      - {eval_time: 66m, alertname: JobRecoveredAfterItsWait}

  - name: a history that stays unsaved fires, and one failed write does not
    interval: 1m
    input_series:
      - {series: podstartup_controller_history_unsaved, values: 0 1 0x4 1x10}
    alert_rule_test:
      - {eval_time: 7m, alertname: PodstartupHistoryUnsaved}
      - eval_time: 13m
        alertname: PodstartupHistoryUnsaved
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: The controller cannot save its history, so the report is out of date and a restart would lose what is new
              description: Its log has the error.
