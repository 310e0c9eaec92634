package org.railscope.roce;

import java.util.List;

/** What each kind of switch prints when it is set up for DSCP 26 in priority 3, with CNPs on DSCP 48. */
enum Vendor {
    CUMULUS("swp") {
        @Override
        String listing(String name, List<String> peers) {
            return """
                    cumulus@%1$s:mgmt:~$ nv config show -o commands
                    nv set interface swp1-3 link mtu 9216
                    nv set qos roce mode lossless
                    nv set system hostname %1$s
                    cumulus@%1$s:mgmt:~$ net show lldp
                    LocalPort  Speed  Mode     RemoteHost  RemotePort
                    ---------  -----  -------  ----------  ----------
                    """.formatted(name) + each(peers, "%-10s 400G   Default  %-11s %s\n");
        }
    },
    SONIC("Ethernet") {
        @Override
        String listing(String name, List<String> peers) {
            return """
                    admin@%1$s:~$ show runningconfiguration all
                    {
                        "DEVICE_METADATA": {"localhost": {"hostname": "%1$s"}},
                        "DSCP_TO_TC_MAP": {"ROCE": {"0": "0", "26": "3", "48": "6"}},
                        "PORT": {
                    %2$s        "Ethernet99": {"mtu": "9100"}
                        },
                        "PORT_QOS_MAP": {
                    %3$s        "global": {"dscp_to_tc_map": "ROCE"}
                        },
                        "QUEUE": {"Ethernet1,Ethernet2,Ethernet3|3-4": {"wred_profile": "[WRED_PROFILE|MARK]"}},
                        "TC_TO_QUEUE_MAP": {"ROCE": {"0": "0", "3": "3", "6": "6"}},
                        "WRED_PROFILE": {"MARK": {"ecn": "ecn_all"}}
                    }
                    admin@%1$s:~$ show lldp table
                    LocalPort    RemoteDevice    RemotePortID    Capability    RemotePortDescr
                    -----------  --------------  --------------  ------------  -----------------
                    """.formatted(
                                    name,
                                    each(peers, "\"%s\": {\"mtu\": \"9100\"},\n"),
                                    each(
                                            peers,
                                            "\"%s\": {\"dscp_to_tc_map\": \"ROCE\", \"tc_to_queue_map\": \"ROCE\", \"pfc_enable\": \"3\"},\n"))
                    + each(peers, "%-12s %-15s %-15s BR\n");
        }
    },
    EOS("Ethernet") {
        @Override
        String listing(String name, List<String> peers) {
            return """
                    %1$s#show running-config
                    ! Command: show running-config
                    ! device: %1$s (DCS-7060DX5-64S, EOS-4.31.2F)
                    !
                    hostname %1$s
                    !
                    qos profile ROCE
                       qos trust dscp
                       priority-flow-control on
                       priority-flow-control priority 3 no-drop
                       !
                       uc-tx-queue 3
                          random-detect ecn minimum-threshold 256 kbytes maximum-threshold 512 kbytes max-mark-probability 100
                    !
                    %2$sip routing
                    !
                    end
                    %1$s#show lldp neighbors
                    Last table change time   : 0:04:02 ago

                    Port       Neighbor Device ID       Neighbor Port ID    TTL
                    """.formatted(
                            name,
                            each(peers, "interface %s\n   mtu 9214\n   no switchport\n   service-profile ROCE\n!\n"))
                    + each(peers, "%s        %s        %s        120\n").replaceAll("(?m)^Ethernet", "Et");
        }
    },
    NXOS("Ethernet1/") {
        @Override
        String listing(String name, List<String> peers) {
            return """
                    %1$s# show running-config

                    !Command: show running-config
                    version 10.3(4a) Bios:version 05.47
                    hostname %1$s
                    policy-map type network-qos NETWORK
                      class type network-qos c-8q-nq3
                        pause pfc-cos 3
                    class-map type qos match-all ROCE
                      match dscp af31
                    class-map type qos match-all CNP
                      match dscp 48
                    policy-map type qos CLASSIFY
                      class ROCE
                        set qos-group 3
                      class CNP
                        set qos-group 7
                    policy-map type queuing QUEUES
                      class type queuing c-out-8q-q3
                        random-detect minimum-threshold 150 kbytes maximum-threshold 3000 kbytes drop-probability 7 weight 0 ecn
                    system qos
                      service-policy type network-qos NETWORK
                      service-policy type queuing output QUEUES

                    %2$sline vty
                    %1$s# show lldp neighbors
                    Capability codes:
                    Device ID            Local Intf      Hold-time  Capability  Port ID
                    """.formatted(
                                    name,
                                    each(
                                            peers,
                                            "interface %s\n  priority-flow-control mode on\n  mtu 9216\n  service-policy type qos input CLASSIFY\n\n"))
                    + each(peers, "%2$-20s %1$s     120        BR          %3$s\n")
                            .replaceAll("Ethernet(?=\\S+ +120)", "Eth");
        }
    };

    private final String prefix;

    Vendor(String prefix) {
        this.prefix = prefix;
    }

    /** {@code peers} are the far ends of its ports from 1 on, each as "node port". */
    abstract String listing(String name, List<String> peers);

    String port(int number) {
        return prefix + number;
    }

    /** Formats the port, the far node and the far port of each cable. */
    String each(List<String> peers, String format) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < peers.size(); i++) {
            String[] far = peers.get(i).split(" ", 2);
            text.append(format.formatted(port(i + 1), far[0], far[1]));
        }
        return text.toString();
    }
}
