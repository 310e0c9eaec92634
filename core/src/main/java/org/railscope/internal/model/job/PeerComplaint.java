package org.railscope.internal.model.job;

/** An error on a connection to this peer, which is a host name or an address. */
public record PeerComplaint(String peer) implements JobFact {
    @Override
    public String key() {
        return peer;
    }
}
