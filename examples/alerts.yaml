# Prometheus rules for the metrics of --format prometheus. See docs/fleet.md.
groups:
  - name: railscope
    rules:
      - alert: RailscopeFault
        expr: railscope_finding{level="fault", confidence!="possible"} > 0
        labels:
          severity: critical
        annotations:
          summary: '{{ $labels.id }} on {{ or $labels.node $labels.instance }}'
          next: railscope explain {{ $labels.id }}
      - alert: RailscopeNodeDiffers
        expr: railscope_fleet_difference{state="open"} > 0
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.node }} differs from the majority in {{ $labels.item }}'
      - alert: RailscopeNodeNotCollected
        expr: railscope_finding{id="host.not-collected"} > 0
        for: 1h
        labels:
          severity: warning
        annotations:
          summary: '{{ $labels.node }} gave no snapshot'
      # An old file would go on saying that all is well.
      - alert: RailscopeStale
        expr: time() - railscope_last_run_timestamp_seconds > 2 * 3600
        labels:
          severity: warning
        annotations:
          summary: railscope {{ $labels.command }} has not run on {{ $labels.instance }} for two hours
