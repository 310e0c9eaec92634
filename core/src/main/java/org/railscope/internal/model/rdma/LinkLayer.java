package org.railscope.internal.model.rdma;

public enum LinkLayer {
    INFINIBAND,
    ETHERNET,
    UNKNOWN
}
