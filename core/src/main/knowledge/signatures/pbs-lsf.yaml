# Limits enforced by PBS, Torque and LSF.
version: 1
tool: PBS
origin: job
signatures:
  - id: pbs-time-limit
    anchor: 'PBS: job killed: walltime'
    cause: launcher.killed
    confidence: confirmed
    summary: PBS stopped the job at its time limit
    unless: [collective-timeout]
    example: '=>> PBS: job killed: walltime 7215 exceeded limit 7200'
    source: public reports

  - id: pbs-memory-limit
    anchor:
      - 'PBS: job killed: mem '
      - 'PBS: job killed: vmem '
    cause: host.out-of-memory
    confidence: likely
    summary: PBS stopped the job for using more memory than it asked for
    example: '=>> PBS: job killed: mem 70254592kb exceeded limit 67108864kb'
    source: public reports

  - id: lsf-time-limit
    anchor: 'TERM_RUNLIMIT: job killed'
    cause: launcher.killed
    confidence: confirmed
    summary: LSF stopped the job at its time limit
    unless: [collective-timeout]
    tool: LSF
    example: 'TERM_RUNLIMIT: job killed after reaching LSF run time limit.'
    source: public reports

  - id: lsf-memory-limit
    anchor: 'TERM_MEMLIMIT: job killed'
    cause: host.out-of-memory
    confidence: likely
    summary: LSF stopped the job for using more memory than it asked for
    tool: LSF
    example: 'TERM_MEMLIMIT: job killed after reaching LSF memory usage limit.'
    source: public reports
