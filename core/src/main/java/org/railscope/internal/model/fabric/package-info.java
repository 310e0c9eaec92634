/** An InfiniBand fabric: its nodes, cables, routes and counters. */
@NullMarked
package org.railscope.internal.model.fabric;

import org.jspecify.annotations.NullMarked;
