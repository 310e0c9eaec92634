package org.railscope.internal.model;

/** A resource limit: bytes or files, or {@link #UNLIMITED}. */
public record ProcessLimit(Resource resource, long value) implements Fact {
    public static final long UNLIMITED = Long.MAX_VALUE;

    public enum Resource {
        LOCKED_BYTES,
        OPEN_FILES
    }

    @Override
    public String key() {
        return resource + "/" + value;
    }
}
