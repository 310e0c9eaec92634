package org.railscope.internal.knowledge;

/** What a finding is taken for. */
public enum Role {
    CAUSE,
    SYMPTOM,
    WARNING,
    NOISE,
    RULED_OUT,
    NOTHING
}
