package org.railscope.internal.knowledge;

/** The layers that a failure passes through, lowest first. */
public enum Stage {
    HARDWARE,
    SERVICE,
    RUNTIME,
    LIBRARY,
    APPLICATION,
    LAUNCHER
}
