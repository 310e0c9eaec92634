version: 1
causes:
  - id: storage.full
    title: A file system or quota is full
    about: >-
      A write failed for lack of space, inodes or quota. Checkpoints, caches and temporary files are the usual reason.
      The file that was being written is probably incomplete.
    owner: storage
    action: free-space
    stage: service
    explains: [storage.io-error]
    settle:
      do: Check space and inodes where the write failed
      run: df -h DIR; df -i DIR
    next:
      - do: Check the quota too (on Lustre, with lfs quota)
        run: quota -s
      - do: Find what takes the space
        run: du -xh --max-depth=1 DIR | sort -h | tail
      - do: Free space or write elsewhere, then resume from the last complete checkpoint
    wontHelp: [rebooting, NCCL settings]
    source: Common operating practice; no upstream document

  - id: storage.io-error
    title: A disk or network file system failed
    about: >-
      A read or write failed or stalled on a local disk, NFS or Lustre. One affected node points to its disk, mount or
      link; many point to the server. Ranks that wait for the stalled one time out in NCCL.
    owner: storage
    action: investigate
    stage: service
    explains: [host.kernel-hang, nccl.rank-missing]
    settle:
      do: Look for storage errors in the node's kernel log
      run: sudo dmesg -T | grep -iE 'I/O error|nfs:|lustre|nvme|xfs|ext4'
    next:
      - do: Find the file system, and try it from this node and from another
        run: findmnt -T DIR; timeout 10 ls DIR
      - do: For a local disk, read its health
        run: sudo smartctl -a DEVICE
      - do: For a shared file system, give its operators the time and the client
      - do: Check the last checkpoint before resuming from it
    source: Common operating practice; no upstream document
