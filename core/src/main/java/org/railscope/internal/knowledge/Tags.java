package org.railscope.internal.knowledge;

import java.util.List;

/** The tags that Java code sets or asks for. docs/rules.md explains them. */
public final class Tags {
    public static final String FAILURE = "failure";
    public static final String JOB = "job";
    public static final String MULTI_NODE = "multi-node";
    public static final String ROCE = "roce";
    public static final String INFINIBAND = "infiniband";
    public static final String IB_DISABLED = "ib-disabled";
    public static final String PORT_STATES = "port-states";
    public static final String NVSWITCH = "nvswitch";
    public static final String RDMA_FAILURE = "rdma-failure";
    public static final String START = "start";
    public static final String RESTART = "restart";

    static final List<String> SET_BY_CODE =
            List.of(FAILURE, JOB, MULTI_NODE, ROCE, INFINIBAND, IB_DISABLED, PORT_STATES, NVSWITCH);

    private Tags() {}
}
