package org.railscope.internal.model.wiring;

/** The far end of a cable. */
public record SwitchPort(String switchName, String port) {}
