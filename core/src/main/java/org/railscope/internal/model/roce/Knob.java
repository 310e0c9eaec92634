package org.railscope.internal.model.roce;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A setting of a port, with the type of its value. Priorities are those of PFC, 0 to 7. */
@SuppressWarnings("UnusedTypeParameter") // It types the values that are stored under this key.
public final class Knob<T> {
    public static final Knob<Trust> TRUST = new Knob<>();
    /** DSCP to priority. A value that is left out is unknown. */
    public static final Knob<Map<Integer, Integer>> DSCP_MAP = new Knob<>();

    public static final Knob<Map<Integer, Integer>> PCP_MAP = new Knob<>();
    /** Priority to egress queue, which vendors also call the traffic class. */
    public static final Knob<Map<Integer, Integer>> QUEUES = new Knob<>();
    /** The priorities that have PFC. */
    public static final Knob<Set<Integer>> PFC = new Knob<>();
    /** The same as the port reports it, which outranks the configuration. */
    public static final Knob<Set<Integer>> ACTIVE_PFC = new Knob<>();

    public static final Knob<Set<Integer>> ECN_QUEUES = new Knob<>();
    public static final Knob<Integer> MTU = new Knob<>();
    /** Another name of a switch port, which SONiC sends in LLDP. */
    public static final Knob<String> ALIAS = new Knob<>();

    /** The port has a QoS profile that was not read, so the defaults of its switch do not hold for it. */
    public static final Knob<Boolean> OWN_PROFILE = new Knob<>();

    public static final Knob<Boolean> GLOBAL_PAUSE = new Knob<>();
    /** The traffic class that an RDMA device forces on all programs; negative for none. */
    public static final Knob<Integer> FORCED_CLASS = new Knob<>();

    public static final Knob<Integer> CNP_DSCP = new Knob<>();
    /** By priority: whether the NIC answers an ECN mark with a CNP. */
    public static final List<Knob<Boolean>> SENDS_CNP = perPriority();
    /** By priority: whether the NIC slows down for a CNP. */
    public static final List<Knob<Boolean>> OBEYS_CNP = perPriority();

    public static final Knob<Integer> ARP_IGNORE = new Knob<>();
    public static final Knob<Integer> ARP_FILTER = new Knob<>();
    public static final Knob<Integer> RP_FILTER = new Knob<>();
    /** Of an interface: a route leaves by it through a gateway. */
    public static final Knob<Boolean> GATEWAY = new Knob<>();
    /** Of a host: its routes were listed unfiltered; true when of all tables. */
    public static final Knob<Boolean> ALL_TABLES = new Knob<>();
    /** Of a host: whether any routing rule selects by source or interface. */
    public static final Knob<Boolean> SOURCE_RULES = new Knob<>();

    /** The header field by which a port classifies. With both, DSCP decides for IP packets. */
    public enum Trust {
        DSCP,
        PCP,
        NONE
    }

    private Knob() {}

    private static List<Knob<Boolean>> perPriority() {
        List<Knob<Boolean>> knobs = new ArrayList<>();
        while (knobs.size() < Marks.PRIORITIES) {
            knobs.add(new Knob<>());
        }
        return List.copyOf(knobs);
    }
}
