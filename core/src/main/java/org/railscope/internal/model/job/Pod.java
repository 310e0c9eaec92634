package org.railscope.internal.model.job;

import org.railscope.internal.model.Fact;

/**
 * A Kubernetes pod, whose name is the host name that its programs print.
 *
 * @param troubled whether it or one of its containers failed
 * @param lastLine where its description ends
 */
public record Pod(String name, String node, String address, boolean troubled, long lastLine) implements Fact {
    @Override
    public String key() {
        return name + "/" + node;
    }
}
