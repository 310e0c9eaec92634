/** Readers for the QoS settings, counters and neighbours of Ethernet NICs and switches. */
@NullMarked
package org.railscope.internal.formats.ethernet;

import org.jspecify.annotations.NullMarked;
