# An unsubmitted draft: no number, people or milestone is assigned, and no SIG has agreed to take part.
title: FailedToStartup pod condition
kep-number: NNNN
authors:
  - TBD
owning-sig: sig-node
participating-sigs:
  - sig-apps
  - sig-storage
status: provisional
creation-date: 2026-12-25
reviewers:
  - TBD
approvers:
  - TBD

see-also:
  - "https://github.com/kannon92/PendingPodChecks"
  - "https://github.com/kubernetes/enhancements/pull/3816"
  - "/keps/sig-node/3085-pod-conditions-for-starting-completition-of-sandbox-creation"
  - "/keps/sig-apps/3329-retriable-and-non-retriable-failures"

stage: alpha
latest-milestone: TBD
milestone:
  alpha: TBD
  beta: TBD
  stable: TBD

feature-gates:
  - name: PodFailedToStartupCondition
    components:
      - kubelet
disable-supported: true

metrics:
  - kubelet_failed_to_startup_pods
