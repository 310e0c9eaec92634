version: 1
tool: Ray
origin: job
signatures:
  # Memory and disk
  - id: ray-memory-monitor
    anchor:
      - 'killed due to the node running low on memory'
      - 'killed due to memory pressure (OOM)'
      - 'ray.exceptions.OutOfMemoryError'
      - 'RayOutOfMemoryError: '
    except: '\b(?:raise|except) '
    cause: host.out-of-memory
    confidence: likely
    symptom: app.worker-died
    summary: Ray killed workers because the node's memory ran low
    example: 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
    source: Ray, raylet and exceptions.py

  - id: ray-object-store-full
    anchor: 'ObjectStoreFullError: '
    cause: host.out-of-memory
    confidence: possible
    summary: Ray's object store is full
    example: 'ray.exceptions.ObjectStoreFullError: Failed to put object 00ff12 in object store because it is full.'
    source: Ray, raylet and exceptions.py

  - id: ray-out-of-disk
    anchor: ['OutOfDiskError: ', 'Local disk is full']
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: storage.full
    confidence: likely
    summary: The disk that Ray spills objects to is full
    example: 'ray.exceptions.OutOfDiskError: Local disk is full'
    source: Ray, raylet and exceptions.py

  - id: ray-disk-nearly-full
    anchor: 'Object creation will fail if spilling is required'
    warning: storage.nearly-full
    summary: The disk under Ray's session folder is nearly full
    example: 'file_system_monitor.cc:116: /tmp/ray/latest is over 95% full, available space: 9.1 GB; capacity: 440 GB. Object creation will fail if spilling is required.'
    source: Ray, raylet and exceptions.py

  - id: ray-small-shm
    anchor: 'instead of /dev/shm because /dev/shm has only'
    warning: host.shm-small
    summary: Ray keeps its object store on disk because /dev/shm is small
    example: 'WARNING: The object store is using /tmp instead of /dev/shm because /dev/shm has only 67108864 bytes available.'
    source: Ray, _private/services.py

  # Nodes
  - id: ray-node-dead
    anchor: ['has been marked dead because the', 'mistakenly been marked as dead']
    cause: host.node-lost
    confidence: possible
    weak: true
    symptom: app.worker-died
    summary: 'A Ray node missed its heartbeats: it died, or its raylet did'
    owner: unknown
    example: 'The node with node id: 5c1e and address: 10.4.0.9 and node name: 10.4.0.9 has been marked dead because the detector has missed too many heartbeats from it.'
    source: Ray, GCS server and raylet

  - id: ray-node-died-under-task
    anchor:
      - 'NodeDiedError: '
      - 'node was terminated unexpectedly'
      - 'The actor is dead because its node has died'
      - 'node it was running on is dead'
    cause: host.node-lost
    confidence: possible
    weak: true
    symptom: app.worker-died
    summary: The node under a task or actor went away
    owner: unknown
    example: 'ray.exceptions.NodeDiedError: Task failed due to the node (where this task was running) was dead or unavailable.'
    source: Ray, GCS server and raylet

  - id: ray-node-preempted
    anchor: ['actor''s node was preempted', 'Node was forcibly preempted']
    cause: launcher.killed
    confidence: likely
    summary: A Ray node was preempted
    owner: scheduler
    action: requeue
    example: 'the actor''s node was preempted: spot capacity reclaimed'
    source: Ray, GCS server and raylet

  - id: ray-gcs-unreachable
    anchor: ['Failed to connect to GCS', 'Unable to connect to GCS']
    except: 'TaskEventBuffer|\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    summary: Ray's head node cannot be reached
    unless: [success]
    otherwise: nothing
    example: 'Failed to connect to GCS at address 10.4.0.2:6379 within 5 seconds.'
    source: Ray, GCS server and raylet

  - id: ray-gcs-lost
    anchor: ['Failed to connect to GCS', 'Unable to connect to GCS']
    pattern: 'Error: '
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    symptom: bootstrap.store-failed
    summary: A Ray process gave up on the head node
    example: 'ConnectionError: Failed to connect to GCS. Please check if the GCS server is running'
    source: Ray, GCS server and raylet

  - id: ray-no-cluster
    anchor: ['Could not find any running Ray instance', 'Version mismatch: The cluster was started with']
    pattern: 'Error: '
    cause: launcher.misconfigured
    confidence: likely
    summary: No Ray cluster of this version runs at the address given
    example: 'ConnectionError: Could not find any running Ray instance. Please specify the one to connect to'
    source: Ray, _private

  - id: ray-resources-infeasible
    anchor: 'No available node types can fulfill'
    cause: launcher.misconfigured
    confidence: possible
    weak: true
    summary: No node of the Ray cluster has the resources asked for
    unless: [success]
    example: 'Error: No available node types can fulfill resource request {''GPU'': 16.0}. Add suitable node types to this cluster to resolve this issue.'
    source: Ray, autoscaler

  # Workers and actors that follow another failure
  - id: ray-worker-died
    anchor:
      - 'A worker died or was killed while executing a task'
      - 'The actor is dead because its'
      - 'The actor died unexpectedly'
      - 'The actor died because of an error raised'
      - 'The worker died unexpectedly'
      - 'The raylet exited immediately'
      - 'Raylet is terminated'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    symptom: app.worker-died
    summary: A Ray worker or actor died
    example: 'The actor is dead because its worker process has died. Worker exit type: SYSTEM_ERROR'
    nearMiss: 'The actor is dead because all references to the actor were removed.'
    source: Ray, exceptions.py and core worker

  - id: ray-wrapped-error
    anchor:
      - 'RayTaskError'
      - 'RayActorError'
      - 'ActorDiedError'
      - 'ActorUnavailableError'
      - 'WorkerCrashedError'
      - 'LocalRayletDiedError'
      - 'OwnerDiedError'
      - 'ObjectLostError'
      - 'RayChannelError'
      - 'TrainingFailedError'
      - 'WorkerGroupError'
      - 'TuneError'
    pattern: '(?:RayTask|RayActor|ActorDied|ActorUnavailable|WorkerCrashed|LocalRayletDied|OwnerDied|ObjectLost|RayChannel|TrainingFailed|WorkerGroup|Tune)Error(?:\(\w+\))?: '
    except: '\bexcept '
    symptom: app.worker-died
    summary: Ray passed on the failure of a task or actor
    example:
      - 'ray.exceptions.RayTaskError(ValueError): ray::Trainer.step() (pid=4410, ip=10.4.0.9)'
      - 'ray.exceptions.ActorDiedError: The actor died unexpectedly before finishing this task.'
    source: Ray, exceptions.py and core worker

  - id: ray-wait-timeout
    anchor: ['RayChannelTimeoutError: ', 'GetTimeoutError: ']
    symptom: app.engine-stalled
    summary: A Ray task did not answer in time
    example: 'ray.exceptions.RayChannelTimeoutError: System error: Timed out waiting for object available to read.'
    source: Ray, exceptions.py and core worker

  - id: ray-job-failed
    anchor: ['Job ''raysubmit_', 'Job entrypoint command failed with exit code']
    pattern: 'failed'
    symptom: launcher.job-failed
    summary: The Ray job failed
    example: 'Job ''raysubmit_Kq7'' failed'
    source: Ray, dashboard/modules/job

  - id: ray-job-succeeded
    anchor: 'Job ''raysubmit_'
    pattern: ''' succeeded'
    sets: [success]
    example: 'Job ''raysubmit_Kq7'' succeeded'
    source: Ray, dashboard/modules/job
