# NCCL's network plugins: loading, aws-ofi-nccl with libfabric, SHARP, and Google's gIB.
version: 1
tool: NCCL
origin: job
signatures:

  # Loading
  - id: nccl-plugin-absent
    anchor:
      - No plugin found (libnccl-net
      - No plugin found, using internal
      - '/Plugin: Could not find:'
      - '/Plugin: Failed to find '
      - '/Plugin: failed to find '
      - Plugin load (libnccl-net.so) returned
      - 'Plugin: Plugin load returned'
      - 'Plugin : Plugin load returned'
      - using default tuner instead
      - Unable to load libnccl-net.so
    except: 'NCCL WARN|(?:libfabric|libcudart|libhwloc|libsharp\w*|libuc[pst])\.so|GLIBC'
    noise: nccl.no-plugin
    summary: NCCL looked for an optional plugin and went on without it
    example:
      - 'NCCL INFO NET/Plugin: Could not find: libnccl-net.so. Using internal network plugin.'
      - 'NCCL INFO NET/Plugin: Failed to find ncclNetPlugin_v9 symbol.'
    source: NCCL src/plugin

  - id: nccl-plugin-dependency-missing
    anchor:
      - 'Plugin load '
      - NET/Plugin
    pattern: '(?<library>(?:libfabric|libcudart|libhwloc|libsharp\w*|libuc[pst])\.so[.\d]*): cannot open'
    cause: nccl.plugin-failure
    confidence: likely
    weak: true
    summary: 'The network plugin is installed but cannot load {library}'
    needs: [multi-node, socket-fallback|network-missing]
    unless: [ib-disabled, app.exception]
    example: 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libfabric.so.1: cannot open shared object file'
    nearMiss: 'NCCL INFO NET/Plugin : Plugin load (libnccl-net.so) returned 2 : libnccl-net.so: cannot open shared object file'
    source: NCCL src/plugin

  - id: nccl-named-network-missing
    anchor: 'Error: network '
    pattern: 'Error: network (?<name>[\w -]{1,40}) not found'
    except: 'network (?:IB|ib|Socket) not|daemon|docker'
    cause: nccl.plugin-failure
    confidence: likely
    summary: 'NCCL_NET asks for {name}, which did not load'
    sets: [network-missing]
    example: 'net.cc:579 NCCL WARN Error: network AWS Libfabric not found.'
    nearMiss: 'Error: network IB not found.'
    source: NCCL src/plugin

  - id: nccl-no-network
    anchor: Failed to initialize any NET plugin
    cause: nccl.plugin-failure
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: No network could be started; NCCL_NET may name one that is not there
    sets: [network-missing]
    example: 'plugin/net.cc:334 NCCL WARN Failed to initialize any NET plugin'
    source: NCCL src/plugin

  - id: nccl-plugin-bad-interface
    anchor:
      - plugin returned invalid value for max
      - plugin has incompatible version
    cause: nccl.plugin-failure
    confidence: likely
    summary: The network plugin does not fit this release of NCCL
    needs: [failure]
    example: 'NCCL WARN sendProxySetup: net plugin returned invalid value for maxP2pBytes 0'
    source: NCCL src/transport/net.cc

  # aws-ofi-nccl. Images carry it to hosts with no EFA, where its failure to start is harmless
  - id: ofi-init-failed
    anchor:
      - aws-ofi-nccl initialization failed
      - NET/OFI Initializing plugin failed
      - find any optimal provider
      - NET/OFI No eligible providers
      - Unable to find a protocol that worked
    cause: nccl.plugin-failure
    confidence: likely
    weak: true
    summary: The libfabric plugin failed to start, so NCCL cannot use EFA
    needs: [multi-node, socket-fallback|network-missing|efa]
    unless: [ib-disabled, app.exception, roce, infiniband]
    otherwise: nothing
    example:
      - 'nccl_net_ofi_create_plugin:262 NCCL WARN NET/OFI aws-ofi-nccl initialization failed'
      - NCCL WARN NET/OFI Couldn't find any optimal provider
    source: aws-ofi-nccl src

  - id: ofi-init-failed-excerpt
    anchor:
      - aws-ofi-nccl initialization failed
      - NET/OFI Initializing plugin failed
      - find any optimal provider
      - NET/OFI No eligible providers
      - Unable to find a protocol that worked
    cause: nccl.plugin-failure
    confidence: likely
    summary: The libfabric plugin failed to start, so NCCL cannot use EFA
    needs: [socket-fallback|efa]
    unless: [ib-disabled, multi-node, single-node, success, failure, rdma-transport]
    otherwise: nothing
    example: 'nccl_net_ofi_create_plugin:262 NCCL WARN NET/OFI aws-ofi-nccl initialization failed'
    source: aws-ofi-nccl src

  - id: ofi-init-failed-then-error
    anchor:
      - aws-ofi-nccl initialization failed
      - NET/OFI Initializing plugin failed
      - find any optimal provider
      - NET/OFI No eligible providers
      - Unable to find a protocol that worked
    cause: nccl.plugin-failure
    confidence: possible
    weak: true
    summary: The libfabric plugin failed to start, and then NCCL failed
    needs: [nccl.error]
    unless: [ib-disabled, single-node, success, ranks-connected, rdma-transport, roce, infiniband, app.exception, collective-timeout]
    otherwise: nothing
    example: 'nccl_net_ofi_create_plugin:262 NCCL WARN NET/OFI aws-ofi-nccl initialization failed'
    source: aws-ofi-nccl src

  - id: ofi-init-failed-one-node
    anchor:
      - aws-ofi-nccl initialization failed
      - NET/OFI Initializing plugin failed
      - find any optimal provider
      - NET/OFI No eligible providers
      - Unable to find a protocol that worked
    noise: nccl.no-plugin
    summary: The libfabric plugin did not start; a job on one host or on InfiniBand does not need it
    needs: [single-node|success|rdma-transport]
    unless: [multi-node]
    otherwise: nothing
    example: 'nccl_net_ofi_create_plugin:262 NCCL WARN NET/OFI aws-ofi-nccl initialization failed'
    source: aws-ofi-nccl src

  - id: ofi-init-failed-unknown-need
    anchor:
      - aws-ofi-nccl initialization failed
      - NET/OFI Initializing plugin failed
      - find any optimal provider
      - NET/OFI No eligible providers
      - Unable to find a protocol that worked
    warning: nccl.plugin-not-started
    summary: The libfabric plugin did not start, which matters only to a job that spans hosts with EFA
    unless: [single-node, success, rdma-transport, socket-fallback, network-missing, efa, nccl.error]
    otherwise: nothing
    example: 'nccl_net_ofi_create_plugin:262 NCCL WARN NET/OFI aws-ofi-nccl initialization failed'
    source: aws-ofi-nccl src

  - id: ofi-efa-expected
    anchor:
      - 'NET/OFI Running on '
      - FI_PROVIDER=efa
      - 'FI_PROVIDER="efa"'
      - FI_EFA_USE_DEVICE_RDMA=1
      - NET/OFI Creating new endpoint for domain
      - NET/OFI Disabling shared memory failed
      - 'NET/OFI Couldn''t open '
      - 'NET/OFI Couldn''t allocate endpoint'
    pattern: 'Running on (?:(?:p|g|trn)\d[\w-]{0,10}\.\d+xlarge|P\d\w* platform)|FI_\w+=|failed|Couldn''t'
    except: Setting FI_
    sets: [efa]
    example:
      - NCCL INFO NET/OFI Running on p5.48xlarge platform, topology file /opt/ofi/p5.xml
      - export FI_PROVIDER=efa
    source: aws-ofi-nccl src; each line shows that the host has EFA or that the job wants it

  - id: ofi-libfabric-too-old
    anchor: EFA provider requires at least libfabric version
    cause: nccl.plugin-failure
    confidence: likely
    summary: libfabric is older than the plugin needs
    needs: [multi-node|failure]
    example: NCCL WARN NET/OFI EFA provider requires at least libfabric version 1.22.0.
    source: aws-ofi-nccl src

  - id: ofi-tcp-provider
    anchor:
      - NET/OFI Selected Provider is
      - NET/OFI Selected provider is
    pattern: 'is (?:tcp|sockets)'
    warning: nccl.socket-fallback
    summary: The libfabric plugin chose TCP
    needs: [multi-node]
    otherwise: nothing
    example: NCCL INFO NET/OFI Selected Provider is tcp (found 2 nics)
    nearMiss: NCCL INFO NET/OFI Selected Provider is efa (found 32 nics)
    source: aws-ofi-nccl src

  - id: ofi-no-gpudirect
    anchor: GDR disabled on GDR-supported instance type
    cause: driver.peermem-missing
    confidence: possible
    weak: true
    summary: GPUDirect RDMA is off on an instance type that supports it
    needs: [failure]
    example: NCCL WARN NET/OFI GDR disabled on GDR-supported instance type p4d.24xlarge
    source: aws-ofi-nccl src

  - id: ofi-peer-unresponsive
    anchor:
      - Unresponsive receiver
      - Unreachable remote
      - completed with error
    pattern: '(?:NET/OFI|libfabric:).{0,300}(?:Unresponsive receiver|Unreachable remote|No route to host|UNDELIVERABLE)'
    cause: fabric.peer-unreachable
    confidence: likely
    weak: true
    symptom: nic.rdma-error
    summary: 'A peer did not answer over libfabric: it is gone, or a security group drops the traffic'
    sets: [rdma-failure]
    example: 'NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 103. Error: 4126 (Unresponsive receiver). Completed length: 0'
    source: aws-ofi-nccl src

  - id: ofi-security-group
    anchor: indicates that the security group on either this instance
    cause: fabric.peer-unreachable
    confidence: likely
    summary: A security group drops EFA traffic between the instances
    owner: user
    action: fix-config
    example: '* This error indicates that the security group on either this instance or the peer instance'
    source: aws-ofi-nccl src

  - id: ofi-request-failed
    anchor:
      - completed with error
      - NET/OFI Unable to retrieve completion queue
    pattern: NET/OFI
    except: Unresponsive receiver|Unreachable remote|No route to host|UNDELIVERABLE
    symptom: nic.rdma-error
    summary: A libfabric transfer failed
    example: 'NCCL WARN NET/OFI Request 0x7f10 completed with error. RC: 5. Error: 7 (Invalid address). Completed length: 0'
    nearMiss: Job 4411 completed with errors
    source: aws-ofi-nccl src

  - id: ofi-register-no-memory
    anchor:
      - 'RC: -12, E'
      - 'RC: 12, E'
    pattern: 'NET/OFI '
    cause: host.memlock-limit
    confidence: likely
    symptom: nic.rdma-error
    summary: 'libfabric could not pin memory: the locked-memory limit or huge pages ran out'
    example: 'NCCL WARN NET/OFI Unable to register memory (type = 1) for device 2. RC: -12, Error: Cannot allocate memory'
    source: aws-ofi-nccl src

  - id: libfabric-no-memory
    anchor:
      - '(-12) Cannot allocate memory'
      - '(12) Cannot allocate memory'
      - Cannot allocate memory (-12)
      - Cannot allocate memory (12)
    pattern: 'Libfabric error: |Unable to write to EQ|prov_errno|prov/(?:efa|verbs)|libfabric:\d.{0,200}<warn>'
    cause: host.memlock-limit
    confidence: likely
    symptom: nic.rdma-error
    summary: 'libfabric could not pin memory: the locked-memory limit or huge pages ran out'
    tool: libfabric
    example:
      - 'Libfabric error: (-12) Cannot allocate memory'
      - 'Unable to write to EQ: Missing or unavailable event queue. err: Cannot allocate memory (-12) prov_errno: Cannot allocate memory (-12)'
    source: libfabric prov/efa/src/efa_base_ep.c, rxr.h

  - id: libfabric-pin-failed
    anchor:
      - Unable to register MR
      - Unable to create extended CQ
    pattern: Cannot allocate memory
    cause: host.memlock-limit
    confidence: likely
    summary: 'libfabric could not pin memory: the locked-memory limit or huge pages ran out'
    unless: [success]
    tool: libfabric
    example: 'libfabric:4410:1717000000::efa:mr:efa_mr_reg_impl():850<warn> Unable to register MR of 2097152 bytes: Cannot allocate memory, flags 0'
    source: libfabric prov/efa/src/efa_mr.c, efa_cq.c

  - id: libfabric-abort
    anchor:
      - Libfabric EFA provider has encountered an internal error
      - 'Unable to write to EQ: '
    symptom: nic.rdma-error
    summary: The EFA provider of libfabric aborted the process
    tool: libfabric
    example: 'Libfabric EFA provider has encountered an internal error:'
    source: libfabric prov/efa/src/efa_base_ep.c

  - id: ofi-register-gpu-memory
    anchor: NET/OFI Unable to register memory (type = 2)
    except: 'RC: -?12,'
    cause: driver.peermem-missing
    confidence: possible
    symptom: nic.rdma-error
    summary: libfabric could not register GPU memory
    example: 'NCCL WARN NET/OFI Unable to register memory (type = 2) for device 0. RC: -14, Error: Bad address'
    source: aws-ofi-nccl src

  - id: ofi-setup-failed
    anchor:
      - NET/OFI Unable to register memory
      - NET/OFI Could not register memory
      - 'NET/OFI Couldn''t register memory'
      - 'NET/OFI Couldn''t open '
      - 'NET/OFI Couldn''t allocate endpoint'
      - 'NET/OFI Couldn''t enable endpoint'
      - NET/OFI Unable to insert remote address
      - NET/OFI Unexpected number of remote
      - 'NET/OFI Couldn''t set FI_OPT'
      - 'NET/OFI Couldn''t create '
    except: 'RC: -?12,|\(type = 2\)'
    cause: nccl.plugin-failure
    confidence: possible
    weak: true
    summary: The libfabric plugin could not set up a connection
    needs: [failure|ofi-setup-error]
    unless: [socket-fallback, success]
    example: 'NCCL WARN NET/OFI Couldn''t open AV. RC: -22, ERROR: Invalid argument'
    source: aws-ofi-nccl src

  - id: ofi-setup-error
    anchor:
      - NET/OFI Unable to insert remote address
      - NET/OFI Couldn't open AV
      - NET/OFI Unexpected number of remote
      - NET/OFI Unable to register memory
      - NET/OFI Could not register memory
      - NET/OFI Couldn't register memory
    symptom: nccl.error
    summary: The libfabric plugin returned an error
    sets: [ofi-setup-error]
    unless: [socket-fallback, success]
    otherwise: nothing
    example: 'NET/OFI Unable to insert remote address into address vector for device 3. RC: -22'
    source: aws-ofi-nccl src

  # SHARP. NCCL goes on without it unless NCCL_ALGO forbids that
  - id: sharp-unavailable
    anchor:
      - SHARP coll init error
      - 'SHARP group create: '
      - sharp_coll_caps_query failed
      - Cannot initialize CollNet
      - CollNet is not supported or fails to initialize
    warning: nccl.sharp-unavailable
    summary: SHARP could not be set up, so reductions do not run in the switches
    example: 'sharp_plugin.c:320 NCCL WARN NET/IB : SHARP coll init error: Cannot create SHARP job(-11)'
    source: nccl-rdma-sharp-plugins src/sharp_plugin.c

  - id: sharp-operation-failed
    anchor:
      - SHARP allreduce failed
      - SHARP Allgather failed
      - SHARP reduce_scat
      - SHARP regmr failed
    pattern: failed
    cause: nccl.plugin-failure
    confidence: likely
    weak: true
    symptom: nccl.error
    summary: A SHARP operation failed
    example: 'sharp_plugin.c:512 NCCL WARN SHARP allreduce failed'
    source: nccl-rdma-sharp-plugins src/sharp_plugin.c

  # Google's plugins check NCCL's settings
  - id: gib-setting-enforced
    anchor: '(shim) mismatch enforced'
    cause: nccl.bad-setting
    confidence: confirmed
    summary: The cloud's network plugin refuses to start with these NCCL settings
    example: 'NCCL WARN NCCL/NET (shim) mismatch enforced: NCCL_CROSS_NIC=1 (expected 0)'
    source: Google Cloud's NCCL/gIB troubleshooting guide

  - id: gib-setting-recommended
    anchor: '(shim) mismatch recommended'
    warning: nccl.setting-not-recommended
    summary: An NCCL setting differs from what the cloud's network plugin recommends
    example: 'NCCL WARN NCCL/NET (shim) mismatch recommended: NCCL_IB_TC=0 (expected 52)'
    source: Google Cloud's NCCL/gIB troubleshooting guide
