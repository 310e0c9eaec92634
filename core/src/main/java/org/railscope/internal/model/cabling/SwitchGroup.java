package org.railscope.internal.model.cabling;

import java.util.List;

/** Switches that serve the same hosts or the same lower groups, and so are one switch to a scheduler. */
public record SwitchGroup(List<String> switches, List<String> hosts, List<SwitchGroup> children) {}
