# NVSwitch errors, up to Hopper. Numbers and classes come from NVIDIA's Fabric Manager User Guide, as tabulated in
# leptonai/gpud. 10006 to 10009, 26006 to 26008 and further corrected ECC errors come from the NVSwitch driver in
# NVIDIA/open-gpu-kernel-modules; their severity is model-labelled.
version: 1
sxids:
  - code: 10001
    title: a register access failed
    severity: non-fatal
    note: It stops nothing by itself, but a fatal error may follow.
  - code: 10002
    title: a register access timed out
    severity: non-fatal
    note: It stops nothing by itself, but a fatal error may follow.
  - code: 10003
    title: unhandled interrupt
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 10004
    title: overheating began
    severity: non-fatal
    note: Links may drop to one lane until SXid 10005; check the cooling.
  - code: 10005
    title: overheating ended
    severity: harmless
    note: It closes an SXid 10004.
  - code: 10006
    title: the switch shut down from overheating
    severity: fatal
    note: Check the cooling before restarting the host.
  - code: 10007
    title: the switch does not answer register reads
    severity: fatal
  - code: 10008
    title: the switch firmware failed to start
    severity: fatal
  - code: 10009
    title: the switch firmware is in recovery mode
    severity: fatal
  - code: 11001
    title: invalid command at ingress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 11004
    title: an access that the routing tables forbid (invalid ACL)
    severity: non-fatal
    note: Jobs can hang and end with Xid 45; check Fabric Manager's partition settings.
  - code: 11009
    title: invalid virtual channel set at ingress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 11012
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 11013
    title: double-bit ECC error in an ingress header
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 11018
    title: double-bit ECC error in the ingress RID table
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 11019
    title: double-bit ECC error in the ingress RLAN table
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 11020
    title: control parity error at ingress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 11021
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 11022
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 11023
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 11040
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 11041
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 11042
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12001
    title: crossbar overflow at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12002
    title: misrouted packet at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12020
    title: wrong sequence id at egress
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 12021
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12022
    title: double-bit ECC error at the egress input
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12023
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12024
    title: double-bit ECC error at the egress output
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12025
    title: credit overflow at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12026
    title: wrong destination in a request at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12027
    title: wrong destination in a response at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12028
    title: a request was refused at egress (non-posted PRIV error)
    severity: non-fatal
    note: The GPU's NVLink traffic can stall, and the job then ends with Xid 45.
  - code: 12030
    title: control parity error at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12031
    title: credit parity error at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12032
    title: mismatched flit type at egress
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 12036
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12038
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12040
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12042
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12044
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 12046
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 14007
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 14009
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 14017
    title: a tracked transaction timed out (ATO)
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15001
    title: a routing buffer overflowed or ran empty
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15006
    title: the routing count of finished transactions went out of range
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15008
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 15009
    title: double-bit ECC error in the routing GLT table
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15010
    title: parity error in routing
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15011
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 15012
    title: double-bit ECC error at the routing input
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15013
    title: credit parity error in routing
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 15018
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19047
    title: double-bit ECC error in an NCISOC header
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19048
    title: double-bit ECC error in NCISOC data
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19049
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19054
    title: double-bit ECC error in the header RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19055
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19056
    title: double-bit ECC error in data RAM 0
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19057
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19058
    title: double-bit ECC error in data RAM 1
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19059
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19060
    title: double-bit ECC error in a header in the CREQ RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19061
    title: double-bit ECC error in data in the CREQ RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19062
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19063
    title: double-bit ECC error in a header in the response RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19064
    title: double-bit ECC error in data in the response RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19065
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19066
    title: double-bit ECC error in a header in the COM RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19067
    title: double-bit ECC error in data in the COM RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19068
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19069
    title: double-bit ECC error in a header in the RSP1 RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19070
    title: double-bit ECC error in data in the RSP1 RAM
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 19071
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 19084
    title: link heartbeat timed out
    severity: non-fatal
    note: It usually comes with a fatal SXid; look for that one.
  - code: 20001
    title: a link had to resend packets
    severity: non-fatal
    note: Only throughput suffers; check the link if it keeps coming on one port.
  - code: 20009
    title: high error rate on a link
    severity: non-fatal
    note: Check the link if it keeps coming on one port.
  - code: 20012
    title: CRC errors on a link
    severity: non-fatal
    note: A poor connection or an abrupt shutdown of the far end causes it; check the seating if it repeats.
  - code: 20034
    title: an active link went down (LTSSM fault)
    severity: fatal
    note: The GPU at the far end may have failed first; look for an earlier Xid.
  - code: 22003
    title: a link controller halted (MINION)
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 22011
    title: external error in a link controller (MINION)
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 22012
    title: a link controller reported a link fault (MINION)
    severity: fatal
    note: A poor connection or an abrupt shutdown of the far end can cause it.
  - code: 22013
    title: interrupt from a link controller request (MINION DLREQ)
    severity: harmless
    note: NVIDIA says that it can be ignored.
  - code: 23001
    title: input buffer overflow in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23002
    title: input buffer underflow in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23003
    title: output credit overflow in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23004
    title: output credit underflow in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23005
    title: packet burst error in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23006
    title: sticky packet error in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23007
    title: overlong data burst in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23008
    title: invalid packet destination in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23009
    title: packet parity error in a crossbar tile
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23010
    title: input buffer overflow at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23011
    title: input buffer underflow at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23012
    title: output credit overflow at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23013
    title: output credit underflow at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23014
    title: packet burst error at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23015
    title: sticky packet error at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23016
    title: overlong data burst at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 23017
    title: credit parity error at a crossbar tile output
    severity: fatal
    note: The whole fabric is down until every GPU and switch is reset, or the host restarts.
  - code: 24001
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 24002
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 24003
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 24004
    title: double-bit ECC error in source tracking (TCEN0)
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 24005
    title: double-bit ECC error in source tracking (TCEN0 TD)
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 24006
    title: double-bit ECC error in source tracking (TCEN1)
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 24007
    title: a request timed out in source tracking
    severity: fatal
    note: Jobs that use this port fail, and its GPU may log Xid 74.
  - code: 26006
    title: the switch's management processor (SOE) halted
    severity: fatal
  - code: 26007
    title: external error in the switch's management processor (SOE)
    severity: non-fatal
    note: The driver does not say whether this is fatal; look for other SXids and for Fabric Manager errors.
  - code: 26008
    title: the watchdog of the switch's management processor (SOE) fired
    severity: non-fatal
    note: The driver does not say whether this is fatal; look for other SXids and for Fabric Manager errors.
  - code: 29001
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 29003
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 30001
    title: corrected single-bit ECC errors
    severity: harmless
  - code: 30003
    title: corrected single-bit ECC errors
    severity: harmless
