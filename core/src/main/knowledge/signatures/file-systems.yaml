version: 1
tool: kernel log
origin: node
signatures:
  # Disks. Floppy, optical and loop devices fail on healthy hosts.
  - id: block-io-error
    anchor: ' error, dev '
    pattern: '(?:I/O|critical medium|critical target|critical nexus|timeout|device offline) error, dev (?<device>[\w-]{1,32}), sector'
    except: 'dev (?:fd|sr|loop|nbd|zram)\d|DISCARD|WRITE_ZEROES'
    cause: storage.io-error
    confidence: likely
    summary: 'Reads or writes failed on {device}'
    owner: node
    example: 'blk_update_request: critical medium error, dev nvme2n1, sector 81120344 op 0x0:(READ) flags 0x0 phys_seg 1 prio class 0'
    nearMiss: 'blk_update_request: I/O error, dev fd0, sector 0 op 0x0:(READ) flags 0x0 phys_seg 1 prio class 0'
    source: Linux, block and drivers/nvme/host

  - id: block-buffer-error
    anchor: Buffer I/O error on dev
    pattern: 'on dev(?:ice)? (?<device>[\w-]{1,32})'
    except: 'dev(?:ice)? (?:fd|sr|loop|nbd|zram)\d'
    cause: storage.io-error
    confidence: likely
    weak: true
    summary: 'Buffered reads or writes failed on {device}'
    owner: node
    example: Buffer I/O error on dev md0, logical block 4410, lost async page write
    source: Linux, block and drivers/nvme/host

  - id: block-thin-full
    anchor:
      - critical space allocation error, dev
      - to out-of-data-space
    cause: storage.full
    confidence: likely
    summary: A thinly provisioned volume has no space left
    example: 'critical space allocation error, dev sdc, sector 81120344 op 0x1:(WRITE) flags 0x0'
    source: Linux, block and drivers/nvme/host

  - id: nvme-controller-lost
    anchor:
      - 'controller is down; will reset'
      - Removing after probe failure
      - Disabling device after reset failure
      - 'Device not ready; aborting reset'
      - no available path - failing I/O
    pattern: '(?<device>nvme\d+)'
    cause: storage.io-error
    confidence: likely
    summary: 'The NVMe controller {device} stopped working'
    owner: node
    example: 'nvme nvme2: controller is down; will reset: CSTS=0xffffffff, PCI_STATUS=0xffff'
    source: Linux, block and drivers/nvme/host

  - id: nvme-timeout
    anchor:
      - timeout, reset controller
      - timeout, aborting
      - timeout, disable controller
    pattern: 'nvme (?<device>nvme\d+): I/O'
    cause: storage.io-error
    confidence: possible
    weak: true
    summary: 'Requests to {device} timed out'
    owner: node
    example: 'nvme nvme2: I/O 412 QID 9 timeout, reset controller'
    nearMiss: 'nvme nvme2: I/O 412 QID 9 timeout, completion polled'
    source: Linux, block and drivers/nvme/host

  - id: raid-disk-failed
    anchor: ': Disk failure on '
    pattern: md/raid
    except: failing array
    warning: storage.raid-degraded
    summary: A RAID array lost a disk
    example: 'md/raid1:md0: Disk failure on nvme1n1p2, disabling device.'
    source: public reports

  - id: raid-array-failed
    anchor:
      - detected, failing array
      - 'Cannot continue operation ('
    pattern: md/raid
    cause: storage.io-error
    confidence: likely
    summary: A RAID array failed
    owner: node
    example: 'md/raid0:md127: Disk failure on nvme3n1 detected, failing array.'
    source: public reports

  # Local file systems
  - id: ext4-error
    anchor: EXT4-fs error (device
    pattern: '\(device (?<device>[\w-]{1,32})\)'
    except: 'device loop\d'
    cause: storage.io-error
    confidence: likely
    summary: 'The ext4 file system on {device} has errors'
    owner: node
    example: 'EXT4-fs error (device nvme2n1p1): ext4_find_entry:1663: inode #2: comm python3: reading directory lblock 0'
    source: Linux, fs/ext4 and fs/xfs

  - id: ext4-read-only
    anchor: Remounting filesystem read-only
    cause: storage.io-error
    confidence: confirmed
    summary: A file system turned read-only after an error
    owner: node
    example: 'EXT4-fs (nvme2n1p1): Remounting filesystem read-only'
    source: Linux, fs/ext4 and fs/xfs

  - id: ext4-journal-aborted
    anchor:
      - Aborting journal on device
      - I/O error while writing superblock
    cause: storage.io-error
    confidence: likely
    summary: A file system could not write its journal or superblock
    owner: node
    example: Aborting journal on device nvme2n1p1-8.
    source: Linux, fs/ext4 and fs/xfs

  - id: ext4-index-full
    anchor:
      - 'Directory (ino: '
      - Directory index full
    pattern: index full
    cause: storage.full
    confidence: likely
    summary: An ext4 directory cannot hold more entries
    example: 'EXT4-fs warning (device md0): ext4_dx_add_entry:2516: Directory (ino: 44102) index full, reach max htree level :2'
    source: Linux, fs/ext4 and fs/xfs

  - id: ext4-old-errors
    anchor:
      - error count since last fsck
      - mounting fs with errors, running e2fsck
    warning: storage.needs-fsck
    summary: An ext4 file system has had errors since its last check
    example: 'EXT4-fs (md0): error count since last fsck: 4'
    source: Linux, fs/ext4 and fs/xfs

  - id: xfs-error
    anchor:
      - Shutting down filesystem
      - has been shut down due to log error
      - metadata I/O error
      - log I/O error
      - Metadata corruption detected
      - Metadata CRC error detected
      - Unmount and run xfs_repair
      - writeback error on sector
    pattern: 'XFS \((?<device>[\w-]{1,32})\)'
    except: User initiated
    cause: storage.io-error
    confidence: likely
    summary: 'The XFS file system on {device} failed'
    owner: node
    example: 'XFS (md0): Log I/O Error (0x2) detected at xlog_ioend_work+0x6e/0x70 [xfs] (fs/xfs/xfs_log.c:1378).  Shutting down filesystem.'
    nearMiss: 'XFS (md0): User initiated shutdown received. Shutting down filesystem'
    source: Linux, fs/ext4 and fs/xfs

  # NFS
  - id: nfs-not-responding
    anchor:
      - ' not responding, still trying'
      - ' not responding, timed out'
    pattern: 'nfs: server (?<server>\S{1,255}) not responding'
    cause: storage.io-error
    confidence: likely
    summary: 'The NFS server {server} did not answer'
    example: 'nfs: server filer3 not responding, still trying'
    source: Linux, net/sunrpc/clnt.c and fs/nfs

  - id: nfs-back
    anchor: 'nfs: server '
    pattern: 'nfs: server \S{1,255} OK\s*$'
    noise: storage.nfs-back
    summary: An NFS server answers again
    example: 'nfs: server filer3 OK'
    source: Linux, net/sunrpc/clnt.c and fs/nfs

  - id: nfs-state-lost
    anchor:
      - Lock reclaim failed
      - 'error: fileid changed'
      - failed on NFSv4 server
    cause: storage.io-error
    confidence: possible
    weak: true
    summary: The NFS client lost state that it held on the server
    needs: [failure]
    example: 'NFS: nfs4_reclaim_open_state: Lock reclaim failed!'
    source: Linux, net/sunrpc/clnt.c and fs/nfs

  # Lustre
  - id: lustre-evicted
    anchor: This client was evicted by
    pattern: 'evicted by (?<target>[\w-]{1,64})'
    cause: storage.io-error
    confidence: confirmed
    summary: "Lustre's {target} evicted this client"
    example: 'LustreError: 167-0: scratch-OST0012-osc-ffff9a01: This client was evicted by scratch-OST0012; in progress operations using this service will fail.'
    source: Lustre, ptlrpc and lnet

  - id: lustre-connection-lost
    anchor:
      - 'was lost; in progress operations using this service'
      - Request sent has failed due to network error
      - 'dirty page discard:'
    cause: storage.io-error
    confidence: likely
    summary: The Lustre client lost contact with a server
    example: 'Lustre: scratch-OST0012-osc-ffff9a01: Connection to scratch-OST0012 (at 10.8.0.21@o2ib) was lost; in progress operations using this service will wait for recovery to complete'
    source: Lustre, ptlrpc and lnet

  - id: lustre-operation-failed
    anchor: ': operation '
    pattern: 'Lustre.{0,120}operation (?<operation>\w+) to node (?<server>\S{1,64}) failed: rc = -(?:5|19|107|108|110|116)\b'
    cause: storage.io-error
    confidence: likely
    summary: "Lustre's {operation} to {server} failed"
    example: 'LustreError: 11-0: scratch-OST0012-osc-ffff9a01: operation ost_write to node 10.8.0.21@o2ib failed: rc = -107'
    nearMiss: 'LustreError: 11-0: scratch-MDT0000-mdc-ffff9a01: operation mds_getxattr to node 10.8.0.11@o2ib failed: rc = -2'
    source: Lustre, ptlrpc and lnet

  - id: lustre-no-space
    anchor:
      - 'failed: rc = -28'
      - 'failed: rc = -122'
    pattern: 'Lustre.{0,200}rc = -(?:28|122)\b'
    cause: storage.full
    confidence: likely
    summary: A Lustre target is full, or the quota is used up
    example: 'LustreError: 11-0: scratch-OST0012-osc-ffff9a01: operation ost_write to node 10.8.0.21@o2ib failed: rc = -28'
    source: Lustre, ptlrpc and lnet

  - id: lustre-slow
    anchor:
      - Request sent has timed out for
      - 'Timed out tx for '
      - 'Timed out tx: '
      - Timed out RDMA with
    pattern: 'Lustre|LNet'
    cause: storage.io-error
    confidence: possible
    weak: true
    summary: Lustre requests timed out
    example: 'LNetError: 3310:0:(o2iblnd_cb.c:3420:kiblnd_check_conns()) Timed out RDMA with 10.8.0.21@o2ib (52): c: 7, oc: 0, rc: 8'
    source: Lustre, ptlrpc and lnet

  - id: lustre-mounted
    anchor:
      - 'Lustre: Mounted '
      - 'Lustre: Build Version'
      - ': Connection restored to '
    pattern: Lustre
    example: 'Lustre: Mounted scratch-client'
    source: Lustre, ptlrpc and lnet

  # Ceph
  - id: ceph-evicted
    anchor:
      - ' reconnect denied'
      - ' rejected session'
      - ' session blocklisted'
      - ' session blacklisted'
    pattern: 'ceph.{0,80}mds\d+ '
    cause: storage.io-error
    confidence: likely
    summary: A Ceph metadata server evicted this client
    example: 'ceph: mds0 rejected session'
    source: Linux, fs/ceph and net/ceph

  - id: ceph-stalled
    anchor:
      - ' caps stale'
      - ' caps went stale'
      - session lost, hunting for new mon
    pattern: ceph
    cause: storage.io-error
    confidence: possible
    weak: true
    summary: The Ceph client lost contact with its servers
    needs: [failure]
    example: 'libceph: mon1 (1)10.8.0.31:6789 session lost, hunting for new mon'
    source: Linux, fs/ceph and net/ceph

  - id: ceph-full
    anchor:
      - is full or reached quota
      - cluster is full (osdmap FULL)
      - FULL or reached pool quota
    cause: storage.full
    confidence: likely
    summary: A Ceph pool is full
    example: 'libceph: pool 7 is full or reached quota'
    source: Linux, fs/ceph and net/ceph

  # BeeGFS
  - id: beegfs-unreachable
    anchor:
      - Connect failed on all available routes
      - 'Communication error: Node:'
      - Receive failed from
    pattern: '(?i)beegfs'
    cause: storage.io-error
    confidence: likely
    weak: true
    summary: The BeeGFS client cannot reach a server
    tool: BeeGFS
    example: 'beegfs: python3(5120): NodeConn (acquire stream): Connect failed on all available routes: beegfs-storage stor04 [ID: 4]'
    source: BeeGFS, client_module

  # GPFS
  - id: gpfs-unmounted
    anchor:
      - MMFS_SYSTEM_UNMOUNT
      - unmounted by the system with return code
      - mmfs daemon is shutting down abnormally
    cause: storage.io-error
    confidence: likely
    summary: GPFS took a file system away from this node
    tool: GPFS
    example: '[X] File System scratch unmounted by the system with return code 217 reason code 0'
    source: public reports

  - id: gpfs-expelled
    anchor:
      - is being expelled
      - have been expelled from cluster
      - Lost membership in cluster
      - Disk lease period expired
    pattern: '[Cc]luster|lease'
    cause: storage.io-error
    confidence: likely
    weak: true
    summary: A node lost its place in the GPFS cluster
    tool: GPFS
    example: '[E] Lost membership in cluster store.example. Unmounting file systems.'
    source: public reports
