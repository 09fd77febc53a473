# The descheduler's policy file: evict the pods of Jobs that have failed to start for five minutes.
apiVersion: descheduler/v1alpha2
kind: DeschedulerPolicy
profiles:
  - name: failed-to-startup
    pluginConfig:
      - name: PodLifeTime
        args:
          states: [Pending]
          ownerKinds: {include: [Job]}
          conditions:
            - {type: FailedToStartup, status: "True", minTimeSinceLastTransitionSeconds: 300}
    plugins:
      deschedule: {enabled: [PodLifeTime]}
