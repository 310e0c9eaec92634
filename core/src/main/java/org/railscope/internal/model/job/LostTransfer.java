package org.railscope.internal.model.job;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Gid;

/**
 * An RDMA transfer that ran out of retries. What the line does not print is null.
 *
 * @param peer a host name, or else the peer's bootstrap address, which is not that of its RDMA port
 * @param hca the printer's own device
 */
public record LostTransfer(
        @Nullable String peer,
        @Nullable String hca,
        @Nullable Gid localGid,
        @Nullable Gid remoteGid) implements JobFact {
    public LostTransfer withPeer(String host) {
        return new LostTransfer(host, hca, localGid, remoteGid);
    }

    @Override
    public String key() {
        return peer + "/" + hca + "/" + localGid + "/" + remoteGid;
    }
}
