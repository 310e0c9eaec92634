/** Follows RoCE traffic from host to switch to host: its class, MTU, routing and counters. */
@NullMarked
package org.railscope.internal.checks.roce;

import org.jspecify.annotations.NullMarked;
